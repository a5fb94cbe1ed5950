#include <wend/script/activities.hpp>

#include <wend/script/values.hpp>

#include <utility>

namespace wend {
namespace {

bool is_among(const std::vector<TaskId>& ids, TaskId id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

/// The handles of locks and pauses by id, in a table that does not keep them alive.
void push_watched_handles(lua_State* lua) {
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, "watched handles") == 0) {
        push_value(lua, Value::Table{{"__mode", "v"}});
        lua_setmetatable(lua, -2);
    }
}

} // namespace

Activity* Activities::find(TaskId id) {
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : &*found->second;
}

std::vector<TaskId> Activities::owned_by(TaskId task) const {
    std::vector<TaskId> ids;
    for (auto each = by_owner.lower_bound({task, 0}); each != by_owner.end() && each->first == task; ++each)
        ids.push_back(each->second);
    return ids;
}

bool Activities::any(bool Activity::*flag) const {
    return std::any_of(stack.begin(), stack.end(), [&](const Activity& each) { return each.*flag; });
}

void Activities::count_held() {
    controls.held_players = 0;
    for (auto each = stack.begin(); each != stack.end() && controls.held_players != Activity::every_player; ++each)
        controls.held_players |= each->holds;
}

void Activities::hold_players(TaskId id, std::uint32_t players) {
    find(id)->holds = players;
    count_held();
}

TaskId Activities::push(Activity activity) {
    const TaskId id = tasks.next_id();
    tasks.hold([this, id] { end(id); });
    TaskOptions* options = tasks.options_of(tasks.current());
    activity.id = id;
    activity.owner = activity.members > 0 ? 0 : tasks.current();
    activity.since = activity.since != 0 ? activity.since : id;
    activity.within = around(tasks.current());
    Sandbox::spend_quietly(lua, 8 * activity.within.size());
    if (options != nullptr && activity.is_scene && activity.owner != 0)
        options->descent.scene = id;
    // What must be seen ends a skip, so that what follows it is seen too.
    if (activity.skip == Activity::Skip::refused) {
        for (Activity& each : stack) {
            if (each.skip == Activity::Skip::allowed)
                each.silences = each.hurries = false;
        }
    }
    by_id.emplace(id, stack.insert(stack.end(), activity));
    if (activity.owner != 0)
        by_owner.emplace(activity.owner, id);
    controls.held_players |= activity.holds;
    steps_to_next_look = 0;
    if (activity.is_scene && on_scene)
        on_scene(activity);
    return id;
}

void Activities::end(TaskId id) {
    const Activity activity = *find(id);
    stack.erase(by_id.extract(id).mapped());
    by_owner.erase({activity.owner, id});
    watched.erase(id);
    if (activity.holds != 0)
        count_held();
    if (activity.on_end)
        activity.on_end();
    if (activity.is_scene && after_scene)
        after_scene(activity);
}

TaskId Activities::gather(Activity activity) {
    activity.members = 1;
    return push(std::move(activity));
}

void Activities::leave(TaskId id) {
    if (Activity* activity = find(id); activity != nullptr && --activity->members == 0)
        tasks.cancel(id);
}

void Activities::take_stage(Place place) {
    TaskOptions* options = tasks.options_of(tasks.current());
    if (options == nullptr || !options->may_be_scene || options->member_of != 0)
        return;
    const TaskId id = gather({.kind = "interaction",
                              .place = std::move(place),
                              .bars_saving = true,
                              .is_scene = true,
                              .since = options->descent.hook});
    options->member_of = options->descent.scene = id;
    options->descent.within.push_back(id);
    options->descent.is_guest = false;
    // What it has begun so far is a part of the scene.
    for (const TaskId own : owned_by(tasks.current()))
        find(own)->within.push_back(id);
}

TaskId Activities::join_sequel() {
    const TaskOptions* parent = tasks.options_of(tasks.current());
    if (parent == nullptr || !parent->descent.maker.empty())
        return 0;
    const Activity* scene = find(parent->descent.scene);
    const TaskId since = scene != nullptr ? scene->since : parent->hears_death ? tasks.current() : 0;
    if (since == 0 && parent->sequel == 0)
        return 0;
    for (Activity& each : stack) {
        const bool is_with_it = scene == nullptr && since != 0 && each.idle_ticks == 0; // A crowd's deaths share one.
        if (each.kind == "sequel" && (each.id == parent->sequel || each.since == since || is_with_it)) {
            ++each.members;
            return each.id;
        }
    }
    return since != 0 ? gather({.kind = "sequel", .delays_saving = true, .since = since}) : 0;
}

void Activities::excuse(TaskId task) {
    if (TaskOptions* options = tasks.options_of(task))
        leave(std::exchange(options->member_of, 0));
}

void Activities::notice_end(TaskId task, const TaskOptions& options, Ending ending) {
    if (stack.empty())
        return;
    const auto fail_scene = [&](const Activity* activity) {
        if (ending == Ending::failed && activity != nullptr && activity->is_scene && on_failure)
            on_failure(*activity);
    };
    if (!options.descent.is_guest)
        fail_scene(find(options.member_of));
    std::vector<TaskId> over;
    for (const TaskId id : owned_by(task)) {
        Activity& own = *find(id);
        fail_scene(&own);
        // A script that ends well may have handed a lock or a screen to another.
        if (ending != Ending::finished || own.is_scene)
            over.push_back(id);
        by_owner.erase({std::exchange(own.owner, 0), id});
        steps_to_next_look = 0;
    }
    std::reverse(over.begin(), over.end());
    for (const TaskId id : over)
        tasks.cancel(id);
    leave(options.member_of);
    leave(options.sequel);
}

void Activities::watch_handle(lua_State* thread, TaskId id) {
    const StackGuard guard(thread);
    push_watched_handles(thread);
    lua_pushvalue(thread, -2);
    lua_rawseti(thread, -2, static_cast<lua_Integer>(id));
    watched.insert(id);
}

void Activities::end_forgotten() {
    const auto is_loose = [&](TaskId id) { return find(id) != nullptr && find(id)->owner == 0; };
    if (std::none_of(watched.begin(), watched.end(), is_loose) || --steps_to_next_look > 0)
        return;
    steps_to_next_look = ticks_per_second;
    // What is left after a whole collection follows from play alone, unlike the moment at which Lua would collect.
    const StackGuard guard(lua);
    lua_gc(lua, LUA_GCCOLLECT);
    push_watched_handles(lua);
    for (const TaskId id : std::set(watched)) {
        const bool is_kept = lua_rawgeti(lua, -1, static_cast<lua_Integer>(id)) != LUA_TNIL;
        lua_pop(lua, 1);
        if (!is_kept && is_loose(id))
            tasks.cancel(id);
    }
}

bool Activities::runs_out(TaskId id) {
    if (find(id)->idle_ticks % ticks_per_second == 0 && find(id)->delays_saving && has_fight(Activity(*find(id))))
        find(id)->idle_ticks = 0;
    return ++find(id)->idle_ticks >= patience;
}

void Activities::lapse(TaskId id) {
    const Activity activity = *find(id);
    tasks.commit_members(id);
    if (!activity.is_scene) {
        find(id)->delays_saving = false; // It stays, or its scripts could begin another for ever.
    } else if (activity.members > 0 && has_fight(activity)) {
        by_owner.erase({activity.owner, id});
        *find(id) = {.kind = "sequel",
                     .place = activity.place,
                     .delays_saving = true,
                     .members = activity.members,
                     .since = activity.since,
                     .id = id};
        after_scene(activity);
    } else {
        tasks.cancel(id);
    }
}

void Activities::step() {
    if (stack.empty())
        return;
    std::vector<TaskId> idle;
    for (const Activity& each : stack) {
        if ((each.is_scene || each.delays_saving) && each.holds == 0 && !is_holding(each))
            idle.push_back(each.id);
    }
    if (any(&Activity::is_screen) || any(&Activity::pauses))
        idle.clear();
    for (const TaskId id : idle) {
        if (find(id) != nullptr && runs_out(id))
            lapse(id);
    }
    end_forgotten();
}

std::vector<TaskId> Activities::around(TaskId task) const {
    const TaskOptions* options = tasks.options_of(task);
    if (options == nullptr || stack.empty())
        return {};
    std::vector<TaskId> ids = owned_by(task);
    std::copy_if(options->descent.within.begin(), options->descent.within.end(), std::back_inserter(ids),
                 [&](TaskId id) { return by_id.contains(id); });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

bool Activities::is_paused_by(TaskId task) const {
    const std::vector<TaskId> ids = owned_by(task);
    return std::any_of(ids.begin(), ids.end(), [&](TaskId id) { return by_id.at(id)->pauses; });
}

bool Activities::is_holding(const Activity& activity) const {
    return controls.held_players != 0 && std::any_of(stack.begin(), stack.end(), [&](const Activity& each) {
               return each.holds != 0 && is_among(each.within, activity.id);
           });
}

std::vector<TaskId> Activities::own_of(TaskId task) const {
    const TaskOptions* options = tasks.options_of(task);
    std::vector<TaskId> ids = around(task);
    std::erase_if(ids, [&](TaskId id) { return options->descent.is_guest && is_among(options->descent.within, id); });
    return ids;
}

bool Activities::may_save(const std::vector<TaskId>& own) const {
    return std::all_of(stack.begin(), stack.end(),
                       [&](const Activity& each) { return !each.bars_saving || is_among(own, each.id); });
}

bool Activities::may_player_save(TaskId task) const {
    const std::vector<TaskId> own = own_of(task);
    const TaskOptions* options = tasks.options_of(task);
    return may_save(own) && std::all_of(stack.begin(), stack.end(), [&](const Activity& each) {
               const bool is_own =
                   (options != nullptr && options->sequel == each.id) || is_among(own, each.id) ||
                   std::find_first_of(own.begin(), own.end(), each.within.begin(), each.within.end()) != own.end();
               return !each.delays_saving || is_own;
           });
}

Activity* Activities::skippable() {
    Activity* outermost = nullptr;
    for (auto each = stack.rbegin(); each != stack.rend(); ++each) {
        if (outermost != nullptr && !is_among(outermost->within, each->id))
            continue;
        if (each->skip == Activity::Skip::refused)
            return outermost != nullptr && each->kind != "cutscene" ? outermost : nullptr;
        if (each->skip == Activity::Skip::allowed)
            outermost = &*each;
    }
    return outermost;
}

bool Activities::is_silenced(TaskId task) const {
    const std::vector<TaskId> own = around(task);
    return std::any_of(stack.begin(), stack.end(), [&](const Activity& each) {
        return each.silences && (each.skip != Activity::Skip::allowed || is_among(own, each.id));
    });
}

} // namespace wend

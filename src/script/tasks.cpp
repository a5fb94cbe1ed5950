#include <wend/script/tasks.hpp>

#include <wend/script/values.hpp>

#include <utility>

namespace wend {

void Arguments::push_to(lua_State* target) const {
    if (count > 0 && (lua_checkstack(target, count + 1) == 0 || lua_checkstack(lua, 1) == 0))
        fail("too many arguments");
    for (int index = first; index < first + count; ++index) {
        lua_pushvalue(lua, index);
        lua_xmove(lua, target, 1);
    }
}

TaskId Tasks::start(lua_State* from, const Arguments& arguments, TaskOptions options) {
    constexpr std::size_t deepest = 100;
    if (running.size() == deepest)
        fail("scripts have started one another {} deep: do two states or events call each other?", deepest);
    const TaskId id = ++last_id;
    if (!options.key.second.empty() && !keyed.emplace(options.key, id).second) {
        lua_pop(from, 1);
        return 0;
    }
    if (pool.empty()) {
        lua_State* thread = lua_newthread(from);
        pool.push_back({thread, luaL_ref(from, LUA_REGISTRYINDEX)});
    }
    const Thread thread = pool.back();
    pool.pop_back();
    tasks.emplace(id, Task{thread, std::move(options)});
    lua_xmove(from, thread.lua, 1);
    arguments.push_to(thread.lua);
    resume(id, arguments.count);
    return id;
}

void Tasks::resume(TaskId id, int arguments) {
    Task& task = tasks.at(id);
    task.is_waiting = false;
    running.push_back(id);
    const Resumed result = sandbox.resume(task.thread.lua, arguments);
    running.pop_back();
    if (result.error)
        log.error(*result.error);
    if (result.status != Resumed::yielded || task.cancelled)
        return end(id, result.status != Resumed::yielded);
    lua_pop(task.thread.lua, result.results);
    if (!task.is_waiting) // A bare coroutine.yield waits for one tick.
        world_clock.due.emplace(world_clock.now + 1, id);
}

void Tasks::stop_awaiting(TaskId id, Task& task) {
    if (const auto found = waiting.find(std::exchange(task.awaited, "")); found != waiting.end()) {
        found->second.erase(id);
        if (found->second.empty())
            waiting.erase(found);
    }
}

void Tasks::end(TaskId id, bool finished) {
    Task task = std::move(tasks.extract(id).mapped());
    owners.erase(id);
    stop_awaiting(id, task);
    if (const auto found = keyed.find(task.options.key); found != keyed.end() && found->second == id)
        keyed.erase(found);
    if (const auto error = finished ? std::nullopt : sandbox.close(task.thread.lua))
        log.error(*error);
    lua_settop(task.thread.lua, 0);
    pool.push_back(task.thread);
}

void Tasks::set_owner(TaskId id, std::string file) {
    if (is_active(id))
        owners[id] = std::move(file);
}

void Tasks::cancel(TaskId id) {
    owners.erase(id);
    if (const auto held = holds.extract(id))
        return held.mapped()();
    const auto found = tasks.find(id);
    if (found == tasks.end())
        return;
    if (std::find(running.begin(), running.end(), id) == running.end())
        return end(id, false);
    if (!std::exchange(found->second.cancelled, true))
        keyed.erase(found->second.options.key);
}

void Tasks::cancel_keyed(std::uint64_t serial, std::string_view prefix) {
    for (;;) {
        const auto next = keyed.lower_bound({serial, std::string(prefix)});
        if (next == keyed.end() || next->first.first != serial || !next->first.second.starts_with(prefix))
            return;
        cancel(next->second);
    }
}

void Tasks::cancel_unless_lasting() {
    std::vector<TaskId> ids;
    for (const auto& [id, task] : tasks) {
        if (!task.options.lasting)
            ids.push_back(id);
    }
    for (const TaskId id : ids)
        cancel(id);
}

TaskId Tasks::hold(std::function<void()> release) {
    holds.emplace(++last_id, std::move(release));
    return last_id;
}

TaskId Tasks::pause() {
    const auto count = [this, owner = current()](int change) {
        pauses += change;
        if (const auto found = tasks.find(owner); found != tasks.end())
            found->second.pauses += change;
    };
    count(1);
    return hold([count] { count(-1); });
}

TaskOptions Tasks::inherited() const {
    if (running.empty())
        return {};
    const Task& task = tasks.at(current());
    // A state's scripts outlive an area only because they end with the state.
    return {task.options.lasting && task.options.key.second.empty(), task.options.while_paused || task.pauses > 0};
}

bool Tasks::can_wait(lua_State* thread) const {
    return !running.empty() && tasks.at(current()).thread.lua == thread && lua_isyieldable(thread) != 0;
}

Tasks::Task& Tasks::about_to_wait(lua_State* thread) {
    if (!can_wait(thread))
        fail("this script cannot wait: on_update, systems and coroutines of your own must leave that to wend.start");
    Task& task = tasks.at(current());
    task.is_waiting = true;
    return task;
}

void Tasks::schedule(TaskId id, const Task& task, int ticks) {
    Clock& clock = task.options.while_paused || task.pauses > 0 ? steady_clock : world_clock;
    clock.due.emplace(clock.now + ticks, id);
}

void Tasks::wait(lua_State* thread, int ticks) {
    schedule(current(), about_to_wait(thread), std::max(ticks, 1));
}

void Tasks::wait_while(lua_State* thread, Value step) {
    wait(thread, 1);
    tasks.at(current()).step = std::move(step);
}

void Tasks::take_turn(TaskId id, Task& task) {
    if (task.step.is_nil())
        return resume(id, 0);
    lua_State* lua = sandbox.state();
    bool goes_on = false;
    int messages = 0;
    running.push_back(id);
    try {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, References::place_of(task.step));
        sandbox.call(0, 1);
        goes_on = lua_toboolean(lua, -1) != 0;
        lua_pop(lua, 1);
    } catch (const Error& error) {
        push_text(task.thread.lua, error.what());
        messages = 1;
    }
    running.pop_back();
    if (!goes_on) {
        task.step = {};
        resume(id, messages);
    } else if (task.cancelled) {
        end(id, false);
    } else {
        schedule(id, task, 1);
    }
}

void Tasks::wait_for(lua_State* thread, const std::string& event, Entity entity) {
    Task& task = about_to_wait(thread);
    task.awaited = event;
    task.awaited_entity = entity;
    waiting[event].insert(current());
}

void Tasks::redirect(std::string_view from, const std::string& to) {
    if (const auto found = waiting.find(from); found != waiting.end()) {
        for (const TaskId id : found->second)
            tasks.at(id).awaited = to;
        waiting[to].merge(found->second);
        waiting.erase(found);
    }
}

void Tasks::notify(std::string_view event, Entity entity, const Arguments& arguments) {
    const auto found = waiting.find(event);
    if (found == waiting.end())
        return;
    for (const TaskId id : std::set(found->second)) {
        const auto each = tasks.find(id);
        if (each == tasks.end() || each->second.awaited != event)
            continue;
        Task& task = each->second;
        if (task.awaited_entity != Entity{} && task.awaited_entity != entity)
            continue;
        stop_awaiting(id, task);
        arguments.push_to(task.thread.lua);
        resume(id, arguments.count);
    }
}

void Tasks::step() {
    ++steady_clock.now;
    world_clock.now += paused() ? 0 : 1;
    std::vector<TaskId> ids;
    for (Clock* clock : {&world_clock, &steady_clock}) {
        while (!clock->due.empty() && clock->due.begin()->first <= clock->now)
            ids.push_back(clock->due.extract(clock->due.begin()).value().second);
    }
    std::sort(ids.begin(), ids.end());
    for (const TaskId id : ids) {
        if (const auto found = tasks.find(id); found != tasks.end())
            take_turn(id, found->second);
    }
}

} // namespace wend

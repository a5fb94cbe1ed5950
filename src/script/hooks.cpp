#include <wend/script/hooks.hpp>

#include <wend/base/suggest.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

std::uint32_t bit_of_hook(std::string_view key) {
    for (std::size_t i = 0; i < event_declarations.size(); ++i) {
        if (key.starts_with("on_") && key.substr(3) == event_declarations[i].name)
            return 1U << i;
    }
    return 0;
}

/// The library wants these two of the leader alone, and listening to everyone's would cost a task for each in a crowd.
void send_for_leader(Scripts& scripts, const Event& event) {
    if ((event.type != EventType::blocked && event.type != EventType::step) || !event.entity ||
        event.entity != scripts.world.leader())
        return;
    const bool is_step = event.type == EventType::step;
    const char* name = is_step ? "_leader_step" : "_leader_blocked";
    if (scripts.hooks.has_listener(name))
        scripts.hooks.send(event.entity, name, {is_step ? Value(event.text) : to_value(event.other)});
}

} // namespace

void Hooks::send(Entity entity, std::string_view event, const Arguments& arguments) {
    lua_State* lua = arguments.lua;
    const StackGuard guard(lua);
    if (entity) {
        const std::string hook = fmt::format("on_{}", event);
        scripts.handles.push_own_table(lua, entity);
        if (lua_getfield(lua, -1, hook.c_str()) == LUA_TFUNCTION)
            scripts.tasks.start(lua, arguments, {.key = {entity.serial(), hook}});
        send_to_state(scripts, entity, hook, arguments);
    }
    if (const auto found = listeners.find(event); found != listeners.end()) {
        // By id, since a listener may add or cancel others.
        const auto& all = found->second;
        const TaskId newest = all.empty() ? 0 : all.rbegin()->first;
        for (auto each = all.begin(); each != all.end() && each->first <= newest;) {
            const TaskId id = each->first;
            push_value(lua, each->second.function);
            scripts.tasks.start(lua, arguments, each->second.options);
            each = all.upper_bound(id);
        }
    }
    scripts.tasks.notify(event, entity, arguments);
}

void Hooks::send(Entity entity, std::string_view event, std::initializer_list<Value> more) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    if (entity)
        scripts.handles.push(lua, entity);
    for (const Value& value : more)
        push_value(lua, value);
    send(entity, event, Arguments::top(lua, static_cast<int>(more.size()) + (entity ? 1 : 0)));
}

bool Hooks::has_listener(std::string_view event) const {
    const auto found = listeners.find(event);
    return (found != listeners.end() && !found->second.empty()) || scripts.tasks.is_awaited(event);
}

void Hooks::send_event(const Event& event) {
    const std::string_view name = name_of(event.type);
    if (event.other)
        send(event.entity, name, {to_value(event.other)});
    else if (event.type == EventType::frame)
        send(event.entity, name, {event.text, event.number});
    else if (event.text.empty())
        send(event.entity, name);
    else
        send(event.entity, name, {event.text});
}

std::size_t Hooks::send_queued(std::size_t first) {
    const std::vector<Event>& events = scripts.world.events;
    const std::size_t end = events.size(); // What these events cause waits for the next round.
    for (std::size_t i = first; i < end; ++i) {
        const Event& event = events[i];
        if (!event.entity || (event.other != Entity{} && !event.other))
            continue;
        const auto* scripted = event.entity.find<Scripted>();
        const bool is_heard = scripted != nullptr && (scripted->hears >> static_cast<unsigned>(event.type) & 1U) != 0;
        if (is_heard || has_listener(name_of(event.type)))
            send_event(Event(event));
        send_for_leader(scripts, events[i]);
    }
    return end;
}

TaskId Hooks::listen(const std::string& event, Value function, TaskOptions options) {
    auto& all = listeners[event];
    const auto id = std::make_shared<TaskId>();
    *id = scripts.tasks.hold([&all, id] { all.erase(*id); });
    all.emplace(*id, Listener{std::move(function), std::move(options)});
    return *id;
}

TaskId Hooks::add_system(Value function, bool while_paused) {
    const auto id = std::make_shared<TaskId>();
    *id = scripts.tasks.hold([this, id] { systems.erase(*id); });
    systems.emplace(*id, Listener{std::move(function), {.while_paused = while_paused}});
    return *id;
}

bool Hooks::call(int arguments) {
    try {
        scripts.sandbox.call(arguments, 0);
        return true;
    } catch (const Error& error) {
        scripts.world.log.error(error);
        return false;
    }
}

void Hooks::update_entity(Entity entity) {
    lua_State* lua = scripts.lua();
    const int top = lua_gettop(lua);
    scripts.handles.push(lua, entity);
    lua_getiuservalue(lua, top + 1, 1);
    const auto run = [&] {
        const int function = lua_gettop(lua);
        const auto hold = [&] { return scripts.references.hold(lua, function); };
        if (!endless.empty() && std::find(endless.begin(), endless.end(), hold()) != endless.end())
            return true;
        lua_pushvalue(lua, function);
        lua_pushvalue(lua, top + 1);
        const bool fine = call(1);
        if (!fine && scripts.sandbox.budget_was_spent())
            endless.push_back(hold());
        return fine;
    };
    auto& scripted = entity.get<Scripted>();
    if (!scripted.update_failed && lua_getfield(lua, top + 2, "on_update") == LUA_TFUNCTION && !run())
        scripted.update_failed = true;
    if (entity.has<State>() && !scripted.state_update_failed && push_state_hook(scripts, lua, entity, "on_update") &&
        lua_isfunction(lua, -1) && !run())
        scripted.state_update_failed = true;
    lua_settop(lua, top);
}

void Hooks::update(bool world_is_still) {
    const StackGuard guard(scripts.lua());
    if (!world_is_still) {
        for (const Entity entity : scripts.world.with<Updated>())
            update_entity(entity);
    }
    for (auto each = systems.begin(); each != systems.end();) {
        const TaskId id = each->first;
        if (!world_is_still || each->second.options.while_paused) {
            push_value(scripts.lua(), each->second.function);
            if (!call(0))
                scripts.tasks.cancel(id);
        }
        each = systems.upper_bound(id);
    }
}

void Hooks::notice(Entity entity, std::string_view key, const Value& value) {
    auto& scripted = entity.ensure<Scripted>();
    scripted.hears |= bit_of_hook(key);
    if (key == "states" && value.is_table()) {
        for (const auto& [name, state] : value.as_table()) {
            if (!state.is_table())
                continue;
            for (const auto& entry : state.as_table())
                scripted.hears |= bit_of_hook(entry.first);
        }
    } else if (key == "on_update") {
        scripted.update_failed = false;
        refresh_updates(entity);
    }
}

void Hooks::refresh_updates(Entity entity) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    scripts.handles.push_own_table(lua, entity);
    if (lua_getfield(lua, -1, "on_update") == LUA_TFUNCTION || push_state_hook(scripts, lua, entity, "on_update"))
        entity.ensure<Updated>();
    else
        entity.remove<Updated>();
}

void Hooks::check_hook(const std::string& key, const Value& value) const {
    if (!is_function(value) && !value.is_false())
        value.fail_wanting(key, "a function");
    // A game sends events of its own, so only a near miss can be told from one of those.
    std::vector<std::string> known;
    for (const auto declarations :
         {std::span<const EventDeclaration>(event_declarations), {script_hook_declarations}}) {
        for (const EventDeclaration& each : declarations)
            known.push_back(fmt::format("on_{}", each.name));
    }
    const std::string nearest = nearest_name(key, known);
    if (nearest != key && key.size() > 7 && edit_distance(key, nearest) <= (key.size() > 9 ? 2 : 1))
        fail(R"(no hook "{}"; did you mean "{}"?)", key, nearest);
}

} // namespace wend

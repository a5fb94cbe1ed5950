#include <wend/script/states.hpp>

#include <wend/base/suggest.hpp>
#include <wend/script/scripts.hpp>
#include <wend/world/animation.hpp>

namespace wend {
namespace {

constexpr std::string_view task_prefix = "state ";

/// Reads a field of the table at that index without metamethods, and leaves it on the stack.
int push_field(lua_State* lua, int index, const char* key) {
    index = lua_absindex(lua, index);
    lua_pushstring(lua, key);
    return lua_rawget(lua, index);
}

/// Pushes the entity's `states`; false where that is no table.
bool push_states(Scripts& scripts, lua_State* lua, Entity entity) {
    scripts.handles.push_own_table(lua, entity);
    const bool found = lua_getfield(lua, -1, "states") == LUA_TTABLE;
    lua_remove(lua, -2);
    return found;
}

std::vector<std::string> state_names(const Value& states) {
    std::vector<std::string> names;
    for (const auto& [name, state] : states.as_table("states")) {
        if (name != "any" && !state.is_false())
            names.push_back(name);
    }
    return names;
}

/// A state that does not last has on loan whatever its `on_enter` sets.
struct PassingState {
    std::shared_ptr<Loan> loan; ///< Null in one that lasts.
};

void start_hook(Scripts& scripts, Entity entity, const std::string& hook, const Arguments& arguments,
                TaskOptions options) {
    if (hook != "on_leave")
        options.key = {entity.serial(), std::string(task_prefix) + hook};
    if (hook == "on_enter")
        options.loan = entity.get<PassingState>().loan;
    scripts.tasks.start(arguments.lua, arguments, std::move(options));
}

void run_own_hook(Scripts& scripts, Entity entity, const char* hook) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    scripts.handles.push(lua, entity);
    send_to_state(scripts, entity, hook, Arguments::top(lua, 1), [&] {
        TaskOptions options{.owner = Owner::entity, .entity = entity, .borrows = true};
        options.descent = scripts.tasks.inherited().descent;
        options.descent.maker = scripts.ledger.is_setting_up ? id_of(entity) : "";
        return options;
    });
}

} // namespace

void end_state_scripts(Scripts& scripts, Entity entity) {
    scripts.tasks.cancel_keyed(entity.serial(), task_prefix);
}

void set_state(Scripts& scripts, Entity entity, const std::string& name) {
    if (entity.has<State>() && entity.get<State>().name == name)
        return;
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    if (!push_states(scripts, lua, entity))
        fail("no state \"{}\": the entity has no `states`", name);
    if (name == "any" || push_field(lua, -1, name.c_str()) != LUA_TTABLE) {
        push_states(scripts, lua, entity);
        fail_unknown("state", name, state_names(read_value(lua, -1)));
    }
    push_field(lua, -1, "animation");
    const Value animation = read_value(lua, -1).or_else(name);
    push_field(lua, -2, "steers");
    const bool steers = !read_value(lua, -1).is_false();
    push_field(lua, -3, "lasts");
    const bool lasts = !read_value(lua, -1).is_false();

    if (entity.has<State>()) {
        run_own_hook(scripts, entity, "on_leave");
        end_state_scripts(scripts, entity);
    }
    if (!entity)
        return;
    entity.add(State{name, animation.as_string("animation")});
    entity.ensure<PassingState>().loan = lasts ? nullptr : std::make_shared<Loan>(Loan{.is_for_show = true});
    scripts.ledger.note_stirred(entity);
    entity.get<Scripted>().state_update_failed = false;
    if (entity.holds(component_id<Walker>))
        entity.get<Walker>().steers = steers;
    if (auto* footing = entity.find<Footing>())
        footing->dropping = false; // The new state must hear of the pit too.
    if (auto* sprite = entity.find<Sprite>()) {
        sprite->chosen = sprite->chosen && !sprite->finished;
        choose_animation(entity);
    }
    scripts.hooks.refresh_updates(entity);
    run_own_hook(scripts, entity, "on_enter");
}

bool push_state_hook(Scripts& scripts, lua_State* lua, Entity entity, const char* hook) {
    const int top = lua_gettop(lua);
    if (entity.has<State>() && push_states(scripts, lua, entity)) {
        for (const char* state : {entity.get<State>().name.c_str(), "any"}) {
            const int type = push_field(lua, top + 1, state) == LUA_TTABLE ? push_field(lua, -1, hook) : LUA_TNIL;
            if (type == LUA_TFUNCTION || type == LUA_TSTRING) {
                lua_replace(lua, top + 1);
                lua_settop(lua, top + 1);
                return true;
            }
            if (type == LUA_TBOOLEAN) // `false` shuts out the hook of `any`.
                break;
        }
    }
    lua_settop(lua, top);
    return false;
}

std::string lasting_state_of(Entity entity) {
    return entity.has<State>() && !entity.get<PassingState>().loan ? entity.get<State>().name : "";
}

void send_to_state(Scripts& scripts, Entity entity, const std::string& hook, const Arguments& arguments,
                   const std::function<TaskOptions()>& options) {
    lua_State* lua = arguments.lua;
    const StackGuard guard(lua);
    if (!push_state_hook(scripts, lua, entity, hook.c_str()))
        return;
    if (lua_isfunction(lua, -1))
        return start_hook(scripts, entity, hook, arguments, options());
    try {
        if (hook == "on_enter" || hook == "on_leave")
            fail("{} must be a function", hook);
        set_state(scripts, entity, lua_tostring(lua, -1));
    } catch (const Error& error) {
        scripts.world.log.error(error);
    }
}

void check_states(const Scripts& scripts, const Value& states) {
    if (states.is_false())
        return;
    const std::vector<std::string> names = state_names(states);
    for (const auto& [name, state] : states.as_table()) {
        if (state.is_false())
            continue;
        try {
            for (const auto& [key, value] : state.as_table("a state")) {
                const bool is_event = key != "on_enter" && key != "on_leave" && key != "on_update";
                if (!key.starts_with("on_")) {
                    (void)index_of_name("key", key, std::array{"animation", "steers", "lasts"});
                } else if (value.is_string() && is_event) {
                    scripts.hooks.check_hook(key, false);
                    if (!states[value.as_string()].is_false())
                        (void)index_of_name("state", value.as_string(), names);
                } else {
                    scripts.hooks.check_hook(key, value);
                }
            }
        } catch (const Error& error) {
            fail("states.{}: {}", name, error.cause);
        }
    }
}

} // namespace wend

#pragma once

#include <wend/script/tasks.hpp>

// An entity's `states` table holds a table of hooks for each state. The state `any` is never entered: its hooks stand
// in for those that the current state lacks. Whatever a state's hooks are waiting for ends with the state, but
// for its `on_leave`.

namespace wend {

class Scripts;

/// Leaves the current state and enters another. Throws an Error that suggests the nearest name.
void set_state(Scripts& scripts, Entity entity, const std::string& name);

/// Ends the scripts of an entity's state.
void end_state_scripts(Scripts& scripts, Entity entity);

/// Pushes what the current state has for a hook, a function or a state's name, and returns true; or pushes nothing.
bool push_state_hook(Scripts& scripts, lua_State* lua, Entity entity, const char* hook);

/// Runs the current state's hook, with the options that the entity's own would have; or moves to the state that it
/// names.
void send_to_state(Scripts& scripts, Entity entity, const std::string& hook, const Arguments& arguments,
                   const std::function<TaskOptions()>& options);

/// The state that a save keeps: "" in one that has `lasts = false`.
[[nodiscard]] std::string lasting_state_of(Entity entity);

/// Throws an Error for a misspelt key, or a move to a state that is not there.
void check_states(const Scripts& scripts, const Value& states);

} // namespace wend

#pragma once

#include <wend/script/prefabs.hpp>

namespace wend {

/// A component that a script declared. Its data is a field of the entity's own table.
struct LuaComponent {
    ComponentId id = 0;
    Value defaults;
};

/// Gives a bare entity a prefab's components and fields, with `fields` laid over them. `shape` is the collider where
/// the prefab gives it no size. No hook runs. Throws an Error for a wrong field.
void build_entity(Scripts& scripts, Entity entity, const std::shared_ptr<Prefab>& prefab, const Value& fields,
                  const std::optional<Box>& shape = {});

/// Enters a built entity's first state, and runs its `on_spawn`.
void start_entity(Scripts& scripts, Entity entity);

/// Runs its `on_destroy`, then destroys it.
void destroy_by_script(Scripts& scripts, Entity entity);

/// Whether each entity gets its own copy of a prefab's value, and does not share it.
[[nodiscard]] bool is_copied_per_entity(std::string_view key, const Value& value);

/// Of the engine's or a script's. Throws an Error that suggests the nearest name.
[[nodiscard]] ComponentId component_named(const Scripts& scripts, const std::string& name);

void declare_lua_component(Scripts& scripts, const std::string& name, const Value& defaults);
/// Gives an entity the table at that index, filled in with the defaults, as its component. Nil or false removes it.
void set_lua_component(Scripts& scripts, lua_State* lua, Entity entity, const std::string& name, int index);

} // namespace wend

#pragma once

#include <wend/script/members.hpp>
#include <wend/script/prefabs.hpp>

namespace wend {

/// What scripts keep for an entity.
struct Scripted {
    std::shared_ptr<Prefab> prefab;
    int handle = LUA_NOREF;  ///< Made on first use.
    std::uint32_t hears = 0; ///< A bit for each EventType that it or one of its states has a hook for.
    bool update_failed = false, state_update_failed = false;
};

/// It or its state has `on_update`.
struct Updated {
    Value own;                 ///< Its own `on_update`, or nil,
    int reference = LUA_NOREF; ///< and where Lua's registry has that.
};

/// Entities as Lua sees them. A handle has the engine's fields, then the entity's own table, its prefab's hooks and
/// values, and the methods of `wend.Entity`. Once the entity is destroyed the engine's fields are errors, but for
/// `name` and `alive`.
class Handles {
public:
    explicit Handles(Scripts& of_scripts) : scripts(of_scripts) {}

    /// Makes the schema's fields and components known to Lua. Call it again after adding to the schema.
    void publish_schema();

    /// Nil for an entity that is not alive.
    void push(lua_State* lua, Entity entity);
    /// None where the value is no handle. The entity may have been destroyed.
    [[nodiscard]] std::optional<Entity> entity_at(lua_State* lua, int index) const;
    void push_own_table(lua_State* lua, Entity entity);
    /// Has an entity show another prefab's hooks and shared values.
    void change_prefab(Entity entity, std::shared_ptr<Prefab> prefab);
    /// Lets go of the handle of an entity that is being destroyed.
    void release(Entity entity);

    Members members;
    std::uint64_t components_made = 0; ///< Handles to them.

private:
    void push_metatable(lua_State* lua, Prefab* prefab);

    Scripts& scripts;
    const void* entity_metatable = nullptr;
};

} // namespace wend

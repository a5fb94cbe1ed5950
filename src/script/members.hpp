#pragma once

#include <wend/script/sandbox/lua.hpp>
#include <wend/world/fields.hpp>

namespace wend {

/// What one of the engine's names means on an entity's handle.
struct EntityMember {
    enum Kind : std::uint8_t { x, y, alive, field, component, shortcut };
    struct Target {
        const ComponentType* type = nullptr;
        const Field* field = nullptr; ///< Null for a whole component.
    };

    /// For a shortcut: the first component of that entity that offers it, or null.
    [[nodiscard]] const Target* target_on(Entity entity) const;

    Kind kind = field;
    std::vector<Target> targets; ///< Only a shortcut can have several.
};

/// Finds members by name, without reading the name: Lua keeps one copy of each short string, so its address is enough.
class Members {
public:
    /// Learns a schema's names, and has Lua keep them. It is good until the schema changes.
    void learn(lua_State* lua, const Schema& schema);

    /// The member that the value at that index names, or null.
    [[nodiscard]] const EntityMember* named(lua_State* lua, int index) const {
        return slots[place_of(lua_topointer(lua, index))].member;
    }

private:
    struct Slot {
        const void* name = nullptr;
        const EntityMember* member = nullptr;
    };

    /// Where a name is, or the empty slot where it would be.
    [[nodiscard]] std::size_t place_of(const void* name) const {
        std::size_t place = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(name)) * 0x9e3779b1U >> 16U;
        for (place &= last; slots[place].name != name && slots[place].name != nullptr;)
            place = (place + 1) & last;
        return place;
    }

    std::map<std::string, EntityMember> by_name;
    std::vector<Slot> slots{1}; ///< A power of two, and mostly empty.
    std::size_t last = 0;
};

} // namespace wend

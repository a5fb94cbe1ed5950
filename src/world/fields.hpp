#pragma once

#include <wend/world/world.hpp>

#include <deque>

// Each field of an entity or a component is declared once. Scripts, prefabs, maps, error messages, stubs, the reference
// and the inspector all read that declaration. A field's default is what it reads as in a fresh component.

namespace wend {

struct Field {
    std::string name;
    std::string type; ///< As LuaLS writes it: "number", "Direction?", "string[]".
    std::string description;
    std::function<Value(World&, Entity)> get;
    std::function<void(World&, Entity, const Value&)> set; ///< Empty where it can only be read.
    /// Saves keep what a script sets it to. False for what only passes, and for what they keep as the entity's place.
    bool lasts = true;
};

struct ComponentType {
    std::string name;
    std::string description;
    ComponentId id = 0;
    std::function<void(World&, Entity)> add; ///< Adds it with its defaults, where it is absent.
    /// Its fields are also fields of an entity that has it: `hero.speed` is `hero.walker.speed`.
    bool shortcuts = false;
    std::vector<Field> fields;
    std::function<void(World&, Entity)> changed;  ///< After one or more of its fields were set.
    std::function<void(World&, Entity)> removing; ///< May throw an Error to refuse.
    bool changes_itself = false;                  ///< C++ writes to it, and not only through its fields.

    [[nodiscard]] const Field* find(std::string_view field) const;
    /// Throws an Error that suggests the nearest name.
    [[nodiscard]] const Field& field(std::string_view wanted) const;
    /// Adds the component and sets the fields of a table. `false` or nil removes it.
    void apply(World& world, Entity entity, const Value& value) const;
    void set(World& world, Entity entity, const Field& target, const Value& value) const;
};

/// Everything that can be said about an entity.
struct Schema {
    ComponentType entity; ///< The fields that every entity has.
    std::deque<ComponentType> components;

    [[nodiscard]] const ComponentType* find(std::string_view component) const;
};

[[nodiscard]] Schema built_in_schema();

[[nodiscard]] Value to_value(Entity entity);
[[nodiscard]] Value to_value(Vec2 vector);
/// None where the value is not an entity.
[[nodiscard]] std::optional<Entity> as_entity(const Value& value);
/// None for nil or false. Throws an Error for any other kind of value, and for an entity that was destroyed.
[[nodiscard]] Entity to_entity(const Value& value, std::string_view name);
/// Throws an Error past limits::coordinate.
[[nodiscard]] Fixed to_fixed(const Value& value, std::string_view name);
/// From `{ x =, y = }`, where either may be left out.
[[nodiscard]] Vec2 to_vector(const Value& value, std::string_view name);
[[nodiscard]] Color to_color(const Value& value, std::string_view name);

} // namespace wend

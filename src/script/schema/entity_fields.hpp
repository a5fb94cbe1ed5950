#pragma once

#include <wend/script/schema/validator.hpp>

// The schema of an entity that is made from some prefab's `data`: its declared `fields`, the library's components, and
// the engine's own.

namespace wend {

class Types;

/// The type of one of a prefab's `fields`. Throws an Error for a mistake in its declaration.
[[nodiscard]] ValueType declared_type(const Types& types, const Value& declaration);

/// The type of a field that a map may set, such as "speed", "worth", "combat.health" or "collider.solid".
[[nodiscard]] std::optional<ValueType> type_of_field(Scripts& scripts, const Value& data, std::string_view field);

struct SettableField {
    std::string name;
    std::string group; ///< Its component; "entity" for what all have; "" for one of the prefab's `fields`.
    ValueType type;
    std::string description;
    Value fallback; ///< The prefab's, or else the schema's.
};

/// The prefab's own first, then by component.
[[nodiscard]] std::vector<SettableField> settable_fields(Scripts& scripts, const Value& data);

/// Walks what `given`, which a prefab, a map object or a script lays over `data`, says of the declared fields and of
/// the library's components.
void walk_fields(Scripts& scripts, const Value& data, const Value& given, const Scrutiny& how);
/// Writes each mistake in them to the log as an error: at that place, or else the running script's, or in game.lua.
void inspect_fields(Scripts& scripts, const Value& data, const Value& given, const Place& place = {});

} // namespace wend

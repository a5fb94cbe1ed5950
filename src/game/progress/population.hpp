#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// A polyline as a list of `{ x =, y = }` in the map; a polygon's ends where it began. Nil for any other shape.
[[nodiscard]] Value points_in_map(const Layer& layer, const MapObject& object);

/// Whether a map object becomes an entity: its class is a prefab's name.
[[nodiscard]] bool becomes_entity(const Prefabs& prefabs, const MapObject& object);

/// Builds the objects of the world's map that the ledger has nowhere else, or those of them whose ids are wanted, and
/// returns them ready to start. A faulty object is logged and left out.
[[nodiscard]] std::vector<Entity> populate(Scripts& scripts,
                                           const std::function<bool(const std::string&)>& is_wanted = {});

/// Builds one object of any map. None where the map no longer has it.
[[nodiscard]] Entity make_object(Scripts& scripts, const Map& map, int object, const std::string& id);

} // namespace wend

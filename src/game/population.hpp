#pragma once

#include <wend/game/persistence.hpp>

namespace wend {

/// A polyline as a list of `{ x =, y = }` in the map; a polygon's ends where it began. Nil for any other shape.
[[nodiscard]] Value points_in_map(const Layer& layer, const MapObject& object);

/// Whether a map object becomes an entity: its class is a prefab's name.
[[nodiscard]] bool becomes_entity(const Prefabs& prefabs, const MapObject& object);

/// Makes the entities of the world's map, and those that were left in it, and returns them ready for `start_entity`.
/// A faulty object is logged and left out.
[[nodiscard]] std::vector<Entity> populate(Scripts& scripts, const Persistence& persistence);

} // namespace wend

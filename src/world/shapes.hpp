#pragma once

#include <wend/collision/pieces.hpp>
#include <wend/world/placement.hpp>

// Colliders that are no upright boxes: those drawn in a map as a polygon, an ellipse, a line or a turned rectangle.

namespace wend {

/// All is relative to the entity's position.
struct Shape {
    Box box; ///< It counts only while the collider is this box, so a size that a prefab or a script gives comes first.
    std::vector<Piece> pieces;
};

/// The shape of a map object whose entity stands at `at`. Null for an upright rectangle, a point or a tile.
[[nodiscard]] std::shared_ptr<const Shape> shape_of(const Layer& layer, const MapObject& object, Vec2 at);

/// Null where its collider is a plain box, as that of anything which moves by itself is.
[[nodiscard]] inline const Shape* shape_of(Entity body) {
    const auto& collider = body.get<Collider>();
    const Shape* shape = collider.shape.get();
    return shape != nullptr && shape->box == Box::at(collider.offset, collider.size) && !body.has<Motion>() ? shape
                                                                                                            : nullptr;
}

// Each body must have a collider, enabled or not.

[[nodiscard]] bool overlaps(Entity body, const Box& box);
[[nodiscard]] bool overlaps(Entity body, Entity other);
[[nodiscard]] bool covers(Entity body, Vec2 point);
/// Appends its box, or the pieces of its shape.
void add_as_obstacle(Entity body, std::vector<Obstacle>& out);

} // namespace wend

#include <wend/world/shapes.hpp>

#include <cmath>

namespace wend {

std::shared_ptr<const Shape> shape_of(const Layer& layer, const MapObject& object, Vec2 at) {
    const bool is_boxy = object.shape == ShapeKind::rectangle || object.shape == ShapeKind::text;
    if (!object.tile.empty() || (is_boxy && std::fmod(object.rotation, 90) == 0))
        return {};
    Shape shape{bounds_of(layer, object).moved(-at), pieces_of_shape(object, [&](MapPoint point) {
                    return MapPoint{point.x + layer.offset.x, point.y + layer.offset.y};
                })};
    if (shape.pieces.empty())
        return {};
    for (Piece& piece : shape.pieces)
        piece.bounds = piece.bounds.moved(-at);
    if (shape.box.width().raw == 0 || shape.box.height().raw == 0) // A level or upright line.
        shape.box = shape.box.grown(1_px);
    return std::make_shared<const Shape>(std::move(shape));
}

bool overlaps(Entity body, const Box& box) {
    if (!box_of(body).overlaps(box))
        return false;
    const Shape* shape = shape_of(body);
    const Vec2 at = body.get<Position>().at;
    return shape == nullptr || std::any_of(shape->pieces.begin(), shape->pieces.end(),
                                           [&](const Piece& piece) { return overlaps(box, piece.at(at)); });
}

bool overlaps(Entity body, Entity other) {
    return overlaps(body, box_of(other)) && overlaps(other, box_of(body));
}

bool covers(Entity body, Vec2 point) {
    return box_of(body).contains(point) && overlaps(body, Box::at(point, {{1}, {1}}));
}

void add_as_obstacle(Entity body, std::vector<Obstacle>& out) {
    const Shape* shape = shape_of(body);
    if (shape == nullptr)
        return out.push_back({.bounds = box_of(body), .owner = body.slot()});
    for (const Piece& piece : shape->pieces)
        out.emplace_back(piece.at(body.get<Position>().at)).owner = body.slot();
}

} // namespace wend

#include <wend/base/direction.hpp>

#include <wend/base/suggest.hpp>

namespace wend {

Direction direction_named(std::string_view name) {
    return static_cast<Direction>(index_of_name("direction", name, direction_names));
}

Vec2 unit_vector(Direction direction) {
    constexpr int whole = Fixed::one;
    constexpr int part = 181; // 256 / sqrt(2)
    constexpr std::array<Point, 8> vectors = {
        {{0, -whole}, {0, whole}, {-whole, 0}, {whole, 0}, {-part, -part}, {part, -part}, {-part, part}, {part, part}}};
    const Point vector = vectors[static_cast<std::size_t>(direction)];
    return {{vector.x}, {vector.y}};
}

Direction nearest_direction(Vec2 vector) {
    auto best = Direction::up;
    for (std::size_t i = 1; i < direction_names.size(); ++i) {
        const auto each = static_cast<Direction>(i);
        if (vector.dot(unit_vector(each)) > vector.dot(unit_vector(best)))
            best = each;
    }
    return best;
}

Direction nearest_cardinal(Vec2 vector, Direction current) {
    const Direction across = vector.x.raw < 0 ? Direction::left : Direction::right;
    const Direction along = vector.y.raw < 0 ? Direction::up : Direction::down;
    const std::int64_t x = vector.x.abs().raw;
    const std::int64_t y = vector.y.abs().raw;
    if ((current == across && 3 * x >= 2 * y) || (current == along && 3 * y >= 2 * x))
        return current;
    return y > x ? along : across;
}

} // namespace wend

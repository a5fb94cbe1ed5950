#include <wend/collision/obstacle.hpp>

#include <wend/collision/faces.hpp>

namespace wend {

bool overlaps(const Box& box, const Obstacle& obstacle) {
    if (!box.overlaps(obstacle.bounds))
        return false;
    bool is_apart = false;
    each_slope(box, obstacle, [&](const Face& face) { is_apart = is_apart || face.gap >= 0; });
    return !is_apart;
}

bool is_free(const Box& box, std::span<const Obstacle> obstacles) {
    return std::none_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& each) { return overlaps(box, each); });
}

std::vector<Vec2> outline_of(const Obstacle& obstacle) {
    const auto [left, top, right, bottom] = obstacle.bounds;
    if (obstacle.corners.empty())
        return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    std::vector<Vec2> outline(obstacle.corners.begin(), obstacle.corners.end());
    for (Vec2& corner : outline)
        corner += obstacle.bounds.corner();
    return outline;
}

} // namespace wend

#include <wend/collision/free_place.hpp>

#include <wend/collision/faces.hpp>

namespace wend {
namespace {

struct Search {
    const Terrain& terrain;
    Box box;
    int floor;
    std::uint32_t type;
    const std::function<bool(const Box&)>& accept;

    std::optional<Vec2> best;
    std::vector<Obstacle> obstacles;
    std::vector<Fixed> across, down;

    void gather(const Box& region) {
        obstacles.clear();
        terrain.add_obstacles(region, floor, type, obstacles);
    }

    [[nodiscard]] bool is_better(Vec2 shift) const { return !best || shift.dot(shift) < best->dot(*best); }

    /// Among the obstacles gathered last.
    bool try_shift(Vec2 shift) {
        const Box moved = box.moved(shift);
        const bool fits = is_better(shift) && is_free(moved, obstacles) && (!accept || accept(moved));
        if (fits)
            best = shift;
        return fits;
    }

    /// Tries the shifts that put the box's centre in a tile, and its sides flush with the grid or with a wall.
    void try_tile(TileIndex tile) {
        const Box square = terrain.map().box_of(tile);
        const Box shifts = square.moved(-box.centre());
        const Vec2 least{std::clamp({}, shifts.left, shifts.right), std::clamp({}, shifts.top, shifts.bottom)};
        if (!is_better(least))
            return;
        gather(box.moved(shifts.corner()).joined(box.moved({shifts.right, shifts.bottom})));
        const auto fills_tile = [&](const Obstacle& it) { return it.corners.empty() && it.bounds.contains(square); };
        if (std::any_of(obstacles.begin(), obstacles.end(), fills_tile))
            return;

        across = {least.x, shifts.centre().x, square.left - box.left, square.right - box.right};
        down = {least.y, shifts.centre().y, square.top - box.top, square.bottom - box.bottom};
        for (const Obstacle& obstacle : obstacles) {
            across.insert(across.end(), {obstacle.bounds.left - box.right, obstacle.bounds.right - box.left});
            down.insert(down.end(), {obstacle.bounds.top - box.bottom, obstacle.bounds.bottom - box.top});
        }
        // A box larger than the tile is flush with the grid further out.
        across.push_back(shifts.left + Fixed{(box.width() / 2).raw % square.width().raw});
        down.push_back(shifts.top + Fixed{(box.height() / 2).raw % square.height().raw});
        keep_between(across, shifts.left, shifts.right);
        keep_between(down, shifts.top, shifts.bottom);
        for (const Fixed y : down) {
            for (const Fixed x : across)
                try_shift({x, y});
        }
    }

    static void keep_between(std::vector<Fixed>& values, Fixed low, Fixed high) {
        std::erase_if(values, [&](Fixed value) { return value < low || value > high; });
        std::sort(values.begin(), values.end());
        values.erase(std::unique(values.begin(), values.end()), values.end());
    }

    /// Tries the way straight out through each slope that the box is behind.
    void try_slopes() {
        gather(box);
        for (const Obstacle& obstacle : std::vector(obstacles)) {
            each_slope(box, obstacle, [&](const Face& face) {
                const double depth = static_cast<double>(-face.gap) / exact_length(face.normal);
                if (depth > 0)
                    try_alone(face.normal.with_length(Fixed::round((depth + 2) / Fixed::one)));
            });
        }
    }

    bool try_alone(Vec2 shift) {
        gather(box.moved(shift));
        return try_shift(shift);
    }

    /// Takes back as much of `slack` from the best shift as still fits.
    void tighten(Vec2 slack) {
        while (!slack.is_zero()) {
            if (!try_alone(*best - slack))
                slack = slack / 2;
        }
    }
};

} // namespace

std::optional<Vec2> nearest_free_offset(const Terrain& terrain, const Box& box, int floor, std::uint32_t type,
                                        const std::function<bool(const Box&)>& accept) {
    const Map& map = terrain.map();
    const TileRange& extent = map.extent;
    if (extent.empty() || box.width() > map.bounds().width() || box.height() > map.bounds().height())
        return std::nullopt;
    Search search{terrain, box, floor, type, accept};
    if (search.try_alone({}))
        return Vec2{};
    search.try_slopes();

    const TileIndex under = map.tile_at(box.centre());
    const TileIndex start{std::clamp(under.x, extent.left, extent.right - 1),
                          std::clamp(under.y, extent.top, extent.bottom - 1)};
    const int side = std::min(map.tile_size.width, map.tile_size.height);
    for (int ring = 0; ring < std::max(extent.width(), extent.height()); ++ring) {
        if (search.best && (ring - 1) * side > search.best->length().ceil())
            break;
        const auto [left, top, right, bottom] =
            TileRange{start.x - ring, start.y - ring, start.x + ring, start.y + ring};
        for (const TileRange& edge : {TileRange{left, top, right + 1, top + 1},
                                      {left, top + 1, left + 1, bottom + 1},
                                      {right, top + 1, right + 1, bottom + 1},
                                      {left + 1, bottom, right, bottom + 1}}) {
            for (const TileIndex tile : edge.clipped(extent))
                search.try_tile(tile);
        }
    }
    if (search.best) {
        search.tighten(*search.best);
        search.tighten({search.best->x, {}});
        search.tighten({{}, search.best->y});
    }
    return search.best;
}

} // namespace wend

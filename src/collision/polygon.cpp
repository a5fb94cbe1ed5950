#include <wend/collision/faces.hpp>
#include <wend/collision/pieces.hpp>

#include <utility>

namespace wend {
namespace {

using Loop = std::vector<Vec2>;

/// Positive for a clockwise turn at `via`.
std::int64_t turn_at(Vec2 from, Vec2 via, Vec2 to) {
    return cross(via - from, to - via);
}

std::int64_t turn_at(const Loop& loop, std::size_t index) {
    return turn_at(loop[(index + loop.size() - 1) % loop.size()], loop[index], loop[(index + 1) % loop.size()]);
}

Piece piece_of(Loop corners) {
    Box bounds = Box::at(corners[0], {});
    for (const Vec2 corner : corners)
        bounds = bounds.joined(Box::at(corner, {}));
    bool has_slope = false;
    Vec2 previous = corners.back();
    for (Vec2& corner : corners) {
        has_slope = has_slope || (corner.x != previous.x && corner.y != previous.y);
        previous = std::exchange(corner, corner - bounds.corner());
    }
    return {bounds, has_slope ? std::move(corners) : Loop{}};
}

/// Drops the points at which a loop does not turn. A spike that has no width becomes a thin wall.
void straighten(Loop& loop, std::vector<Piece>& pieces) {
    for (std::size_t index = 0, kept = 0; loop.size() > 2 && kept < loop.size(); index %= loop.size()) {
        if (turn_at(loop, index) != 0) {
            ++kept;
            ++index;
            continue;
        }
        const Vec2 from = loop[(index + loop.size() - 1) % loop.size()];
        const Vec2 via = loop[index];
        if ((via - from).dot(loop[(index + 1) % loop.size()] - via) < 0)
            pieces.push_back(piece_of({from, via}));
        loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(index));
        index += loop.size() - 1;
        kept = 0;
    }
}

struct Edge {
    Vec2 from, to;

    [[nodiscard]] Box bounds() const { return Box::at(from, {}).joined(Box::at(to, {})); }
    [[nodiscard]] std::int64_t side_of(Vec2 point) const { return turn_at(from, to, point); }
    [[nodiscard]] bool parts(const Edge& other) const {
        const auto [least, most] = std::minmax({side_of(other.from), side_of(other.to)});
        return least <= 0 && most >= 0;
    }
    [[nodiscard]] Fixed x_at(Fixed y) const {
        const auto [top, bottom] = from.y < to.y ? std::pair{from, to} : std::pair{to, from};
        return top.x + (bottom.x - top.x).scaled((y - top.y).raw, (bottom.y - top.y).raw);
    }
};

Edge edge_of(const Loop& loop, std::size_t index) {
    return {loop[index], loop[(index + 1) % loop.size()]};
}

/// The heights at which a loop crosses or touches itself. Only a scribble has more than the few that are sought.
std::vector<Fixed> tangles_of(const Loop& loop) {
    std::vector<Fixed> heights;
    for (std::size_t late = 2; late < loop.size() && heights.size() < 64 + loop.size(); ++late) {
        const Edge one = edge_of(loop, late);
        for (std::size_t early = late + 1 == loop.size() ? 1 : 0; early + 1 < late; ++early) {
            const Edge other = edge_of(loop, early);
            if (!touches(one.bounds(), other.bounds()) || !one.parts(other) || !other.parts(one))
                continue;
            const std::int64_t before = std::abs(one.side_of(other.from));
            const Share share{before, std::max<std::int64_t>(1, before + std::abs(one.side_of(other.to)))};
            heights.push_back(other.from.y + share.of(other.to - other.from).y);
        }
    }
    return heights;
}

/// Fills what a loop winds round with level slices. A ring whose ends overlap keeps its hole.
void add_tangled_loop(const Loop& loop, std::vector<Fixed> heights, std::vector<Piece>& pieces) {
    struct Side {
        Fixed top, bottom;
        int winding;
    };
    for (const Vec2 point : loop)
        heights.push_back(point.y);
    std::sort(heights.begin(), heights.end());
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    for (std::size_t slice = 1; slice < heights.size(); ++slice) {
        const Fixed top = heights[slice - 1];
        const Fixed bottom = heights[slice];
        std::vector<Side> sides;
        for (std::size_t index = 0; index < loop.size(); ++index) {
            if (const Edge edge = edge_of(loop, index); (edge.from.y <= top) != (edge.to.y <= top))
                sides.push_back({edge.x_at(top), edge.x_at(bottom), (edge.to.y - edge.from.y).sign()});
        }
        std::stable_sort(sides.begin(), sides.end(), [](const Side& one, const Side& other) {
            return one.top + one.bottom < other.top + other.bottom;
        });
        Side left{};
        int winding = 0;
        for (const Side& side : sides) {
            left = winding == 0 ? side : left;
            winding += side.winding;
            if (winding != 0)
                continue;
            Loop corners{{left.top, top},
                         {std::max(left.top, side.top), top},
                         {std::max(left.bottom, side.bottom), bottom},
                         {left.bottom, bottom}};
            corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
            pieces.push_back(piece_of(std::move(corners)));
        }
    }
}

bool is_ear(const Loop& loop, std::size_t index) {
    const Vec2 from = loop[(index + loop.size() - 1) % loop.size()];
    const Vec2 via = loop[index];
    const Vec2 to = loop[(index + 1) % loop.size()];
    return turn_at(from, via, to) > 0 && std::none_of(loop.begin(), loop.end(), [&](Vec2 point) {
               return turn_at(to, from, point) >= 0 && turn_at(from, via, point) >= 0 && turn_at(via, to, point) >= 0 &&
                      point != from && point != via && point != to;
           });
}

bool is_convex(const Loop& loop) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (turn_at(loop, index) <= 0)
            return false;
    }
    return true;
}

/// Clips ears from a loop that does not cross itself until what is left is convex.
void add_simple_loop(Loop loop, std::vector<Piece>& pieces) {
    const auto is_before = [](Vec2 one, Vec2 other) { return one.x != other.x ? one.x < other.x : one.y < other.y; };
    const auto leftmost = std::min_element(loop.begin(), loop.end(), is_before);
    if (turn_at(loop, static_cast<std::size_t>(leftmost - loop.begin())) < 0)
        std::reverse(loop.begin(), loop.end());

    // Stepping past each ear keeps the triangles small, where clipping in place would make a fan.
    for (std::size_t index = 0, tried = 0; tried < loop.size(); index = (index + 1) % loop.size()) {
        if (tried == 0 && is_convex(loop)) {
            pieces.push_back(piece_of(std::move(loop)));
            return;
        }
        ++tried;
        if (is_ear(loop, index)) {
            const std::size_t count = loop.size();
            pieces.push_back(piece_of({loop[(index + count - 1) % count], loop[index], loop[(index + 1) % count]}));
            loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(index));
            tried = 0;
        }
    }
    // What is left has no ear, so it is no more than a line.
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (const Vec2 next = loop[(index + 1) % loop.size()]; next != loop[index])
            pieces.push_back(piece_of({loop[index], next}));
    }
}

} // namespace

std::vector<Piece> pieces_of_polygon(std::vector<Vec2> points) {
    std::vector<Piece> pieces;
    straighten(points, pieces);
    if (points.size() < 3) {
        if (points.size() == 2 && points[0] != points[1])
            pieces.push_back(piece_of(std::move(points)));
    } else if (std::vector<Fixed> tangles = tangles_of(points); !tangles.empty()) {
        add_tangled_loop(points, std::move(tangles), pieces);
    } else {
        add_simple_loop(std::move(points), pieces);
    }
    return pieces;
}

} // namespace wend

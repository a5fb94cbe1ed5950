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

/// Where a loop crosses itself, cuts off and returns one of the two loops that meet there.
std::optional<Loop> cut_at_crossing(Loop& loop) {
    const auto at = [&](std::size_t index) { return loop.begin() + static_cast<std::ptrdiff_t>(index); };
    const auto are_opposite = [](std::int64_t one, std::int64_t other) {
        return (one < 0 && other > 0) || (one > 0 && other < 0);
    };
    for (std::size_t late = 2; late < loop.size(); ++late) {
        const Vec2 start = loop[late];
        const Vec2 end = loop[(late + 1) % loop.size()];
        for (std::size_t early = late - 1; early-- > 0;) {
            const std::int64_t before = turn_at(start, end, loop[early]);
            const std::int64_t after = turn_at(start, end, loop[early + 1]);
            if (!are_opposite(before, after) ||
                !are_opposite(turn_at(loop[early], loop[early + 1], start), turn_at(loop[early], loop[early + 1], end)))
                continue;
            const Share share{std::abs(before), std::abs(before) + std::abs(after)};
            Loop cut(at(early), at(late + 1));
            cut[0] = loop[early] + share.of(loop[early + 1] - loop[early]);
            loop.erase(at(early + 2), at(late + 1));
            loop[early + 1] = cut[0];
            return cut;
        }
    }
    return std::nullopt;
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
    // What is left has no ear, so it is a line or lies over itself. Its edges still stop bodies.
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (const Vec2 next = loop[(index + 1) % loop.size()]; next != loop[index])
            pieces.push_back(piece_of({loop[index], next}));
    }
}

} // namespace

std::vector<Piece> pieces_of_polygon(std::vector<Vec2> points) {
    std::vector<Piece> pieces;
    // Rounding a crossing can make new ones, so the cuts are counted.
    std::size_t cuts_left = points.size() * 4;
    std::vector<Loop> loops;
    loops.push_back(std::move(points));
    while (!loops.empty()) {
        Loop loop = std::move(loops.back());
        loops.pop_back();
        straighten(loop, pieces);
        if (loop.size() < 3) {
            if (loop.size() == 2 && loop[0] != loop[1])
                pieces.push_back(piece_of(std::move(loop)));
        } else if (std::optional<Loop> cut = cuts_left > 0 ? cut_at_crossing(loop) : std::nullopt) {
            --cuts_left;
            loops.push_back(std::move(loop));
            loops.push_back(std::move(*cut));
        } else {
            add_simple_loop(std::move(loop), pieces);
        }
    }
    return pieces;
}

} // namespace wend

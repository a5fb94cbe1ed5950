// Every overlapping pair among moving boxes, tick after tick: Wend's broad phase against Box2D's.

#include "harness.hpp"

#include <wend/base/random.hpp>
#include <wend/collision/broad_phase.hpp>

#include <box2d/b2_broad_phase.h>

#include <cmath>

namespace wend::bench {
namespace {

struct Scene {
    std::string_view name;
    int count = 0, ticks = 0;
    int clusters = 1;
    int spacing = 48; ///< Pixels between neighbours, on average.
    bool has_mixed_sizes = false;
};

/// Boxes that move at up to 90 px/s on each axis, and turn back at the sides of their square.
struct Crowd {
    explicit Crowd(const Scene& scene) {
        Random random{1};
        const Fixed side = Fixed::round(scene.spacing * std::sqrt(scene.count / scene.clusters));
        for (int index = 0; index < scene.count; ++index) {
            const int cluster = index % scene.clusters;
            const Box square = Box::at(Vec2::pixels(cluster % 4, cluster / 4) * 15000, {side, side});
            const Vec2 place{{random.between(0, side.raw)}, {random.between(0, side.raw)}};
            // From 4 to 512 px, with as many in each doubling.
            const Fixed size = scene.has_mixed_sizes ? Fixed::round(4 * std::exp2(7 * random.fraction())) : 16_px;
            bodies.push_back({Box::at(square.corner() + place, {size, size}), 1, 1});
            steps.push_back({{random.between(-384, 384)}, {random.between(-384, 384)}});
            squares.push_back(square);
        }
    }

    void move() {
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            if (!squares[index].contains(bodies[index].box.corner() + steps[index]))
                steps[index] = -steps[index];
            bodies[index].box = bodies[index].box.moved(steps[index]);
        }
    }

    std::vector<Body> bodies;
    std::vector<Vec2> steps;
    std::vector<Box> squares;
};

/// Drives b2BroadPhase as b2ContactManager does: a pair is kept from when its fattened boxes meet until they part.
/// A metre is 16 px, the scale that Box2D's margins are tuned for.
class Box2dContacts {
public:
    explicit Box2dContacts(Crowd& boxes) : crowd(boxes), partners(boxes.bodies.size()) {
        for (Body& body : crowd.bodies)
            proxies.push_back(tree.CreateProxy(bounds_of(body.box), &body));
    }

    std::size_t count_pairs() {
        for (std::size_t index = 0; index < proxies.size(); ++index)
            tree.MoveProxy(proxies[index], bounds_of(crowd.bodies[index].box), metres(crowd.steps[index]));
        tree.UpdatePairs(this);
        std::size_t count = 0;
        for (std::size_t one = 0; one < partners.size(); ++one) {
            std::erase_if(partners[one],
                          [&](std::size_t other) { return !tree.TestOverlap(proxies[one], proxies[other]); });
            for (const std::size_t other : partners[one])
                count += crowd.bodies[one].box.overlaps(crowd.bodies[other].box) ? 1 : 0;
        }
        return count;
    }

    /// Box2D calls this by name.
    void AddPair(void* one, void* other) {
        const auto [first, second] = std::minmax({index_of(one), index_of(other)});
        if (std::find(partners[first].begin(), partners[first].end(), second) == partners[first].end())
            partners[first].push_back(second);
    }

private:
    static b2Vec2 metres(Vec2 point) {
        return {static_cast<float>(point.x.to_double() / 16), static_cast<float>(point.y.to_double() / 16)};
    }
    static b2AABB bounds_of(const Box& box) { return {metres(box.corner()), metres({box.right, box.bottom})}; }
    std::uint32_t index_of(void* body) const {
        return static_cast<std::uint32_t>(static_cast<Body*>(body) - crowd.bodies.data());
    }

    Crowd& crowd;
    b2BroadPhase tree;
    std::vector<int> proxies;
    std::vector<std::vector<std::uint32_t>> partners;
};

void run(const Scene& scene) {
    constexpr int warm_up = 10;
    Crowd crowd(scene);
    Box2dContacts peer(crowd);
    BroadPhase broad_phase;
    double ours = 0, theirs = 0;
    for (int tick = -warm_up; tick < scene.ticks; ++tick) {
        if (tick == 0)
            ours = theirs = 0;
        crowd.move();
        std::size_t our_count = 0, their_count = 0;
        ours += seconds_for([&] { our_count = broad_phase.find_pairs(crowd.bodies).size(); });
        theirs += seconds_for([&] { their_count = peer.count_pairs(); });
        require(our_count == their_count, "as many pairs as Box2D finds");
    }
    print_ratio(fmt::format("Contacts: {} {}", scene.count, scene.name), ours / scene.ticks, "b2BroadPhase",
                theirs / scene.ticks);
}

} // namespace
} // namespace wend::bench

int main() {
    using wend::bench::run;
    run({.name = "boxes", .count = 10'000, .ticks = 120});
    run({.name = "boxes", .count = 100'000, .ticks = 20});
    run({.name = "in ten tight clusters", .count = 10'000, .ticks = 60, .clusters = 10, .spacing = 12});
    run({.name = "of 4 to 512 px", .count = 10'000, .ticks = 20, .has_mixed_sizes = true});
}

#pragma once

#include <wend/world/world.hpp>

// Questions about space. They see sleeping bodies too, and answer in the order of creation.

namespace wend {

struct Filter {
    std::optional<std::uint32_t> type; ///< Any of these; none takes every body.
    std::optional<int> floor;
    Entity except;
};

[[nodiscard]] std::vector<Entity> bodies_in(World& world, const Box& box, const Filter& filter = {});

/// The other bodies on its floor that overlap a body, or are less than `margin` from it.
[[nodiscard]] std::vector<Entity> bodies_on(World& world, Entity body, Fixed margin = {},
                                            std::optional<std::uint32_t> type = {});

/// The body whose position is nearest a point, and no further than `radius`; or none.
[[nodiscard]] Entity nearest_body(World& world, Vec2 point, Fixed radius, const Filter& filter);

/// Appends the solid things in a region, such as doors and crates, but for two. Characters come and go, and are left
/// out.
void add_fixtures(World& world, const Box& region, int floor, Entity from, Entity to, std::vector<Obstacle>& out);

struct Sighting {
    Vec2 point;
    Entity entity; ///< None for a wall.
};

/// The first thing along a line: a wall that stops a body of the types `as`, or a body. Without a type in the filter
/// it is solid bodies that count.
[[nodiscard]] std::optional<Sighting> first_along(World& world, Vec2 from, Vec2 to, const Filter& filter,
                                                  std::uint32_t as);

} // namespace wend

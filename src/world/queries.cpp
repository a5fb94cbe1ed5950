#include <wend/world/queries.hpp>

#include <wend/world/shapes.hpp>

namespace wend {

std::vector<Entity> bodies_in(World& world, const Box& box, const Filter& filter) {
    world.slots.clear();
    world.bodies.query(box, world.slots);
    std::vector<Entity> found;
    for (const std::uint32_t slot : world.slots) {
        const Entity body = world.entities.at(slot);
        if (body.has<Collider>() && body != filter.except && (!filter.type || (types_of(body) & *filter.type) != 0) &&
            (!filter.floor || floor_of(body) == *filter.floor) && overlaps(body, box))
            found.push_back(body);
    }
    std::sort(found.begin(), found.end(), [](Entity a, Entity b) { return a.serial() < b.serial(); });
    return found;
}

std::vector<Entity> bodies_on(World& world, Entity body, Fixed margin, std::optional<std::uint32_t> type) {
    if (!body.holds(component_id<Collider>))
        return {};
    std::vector<Entity> found = bodies_in(world, box_of(body).grown(margin), {type, floor_of(body), body});
    if (shape_of(body) != nullptr)
        std::erase_if(found, [&](Entity other) { return !overlaps(body, box_of(other).grown(margin)); });
    return found;
}

Entity nearest_body(World& world, Vec2 point, Fixed radius, const Filter& filter) {
    // Looks nearby first, so that a wide search in a crowd stays cheap.
    for (Fixed reach = std::min(radius, 64_px);; reach = std::min(radius, reach * 4)) {
        Entity nearest;
        std::int64_t least = std::int64_t{reach.raw} * reach.raw + 1;
        for (const Entity body : bodies_in(world, Box::at(point, {}).grown(reach + 1_px), filter)) {
            const Vec2 away = body.get<Position>().at - point;
            if (away.dot(away) < least) {
                least = away.dot(away);
                nearest = body;
            }
        }
        if (nearest || reach == radius)
            return nearest;
    }
}

void add_fixtures(World& world, const Box& region, int floor, Entity from, Entity to, std::vector<Obstacle>& out) {
    world.slots.clear();
    world.bodies.query(region, world.slots);
    for (const std::uint32_t slot : world.slots) {
        const Entity body = world.entities.at(slot);
        if (!body.has<Walker>() && body.has<Collider>() && body.get<Collider>().solid && floor_of(body) == floor &&
            body != from && body != to)
            add_as_obstacle(body, out);
    }
}

std::optional<Sighting> first_along(World& world, Vec2 from, Vec2 to, const Filter& filter, std::uint32_t as) {
    // Gathers what is near one stretch at a time, so that a long ray costs its length and not its box's area.
    const int stretches = (to - from).length().floor() / 96 + 1;
    for (int number = 0; number < stretches; ++number) {
        const Box region = Box::at(from + (to - from).scaled(number, stretches), {})
                               .joined(Box::at(from + (to - from).scaled(number + 1, stretches), {}))
                               .grown(1_px);
        world.obstacles.clear();
        world.terrain->add_obstacles(region, filter.floor.value_or(0), as, world.obstacles);
        for (const Entity body : bodies_in(world, region, filter)) {
            if (filter.type || body.get<Collider>().solid)
                add_as_obstacle(body, world.obstacles);
        }
        if (const auto hit = cast_ray(from, to, world.obstacles); hit && region.contains(hit->point))
            return Sighting{hit->point, hit->owner == no_owner ? Entity{} : world.entities.at(hit->owner)};
    }
    return std::nullopt;
}

} // namespace wend

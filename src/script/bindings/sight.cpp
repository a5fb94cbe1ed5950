#include <wend/script/bindings/bindings.hpp>

#include <wend/collision/clearance.hpp>
#include <wend/collision/sweep.hpp>
#include <wend/world/placement.hpp>
#include <wend/world/queries.hpp>

namespace wend {
namespace {

bool can_see(World& world, Entity watcher, Entity target) {
    const int floor = floor_of(watcher);
    if (floor != floor_of(target))
        return false;
    const Vec2 from = box_of(watcher).centre();
    const Vec2 line = box_of(target).centre() - from;
    // A stretch at a time, so that a long look costs its length and not its box's area.
    const int stretches = line.length().floor() / 96 + 1;
    for (int done = 0; done < stretches; ++done) {
        const Box region =
            box_between(from + line.scaled(done, stretches), from + line.scaled(done + 1, stretches)).grown(1_px);
        world.obstacles.clear();
        world.terrain->add_obstacles(region, floor, 0, world.obstacles);
        add_fixtures(world, region, floor, watcher, target, world.obstacles);
        if (cast_ray(from, from + line, world.obstacles))
            return false;
    }
    return true;
}

bool can_walk_straight(World& world, Entity body, Vec2 goal) {
    if (!body.has<Collider>() || body.get<Collider>().passes_walls)
        return true;
    PathRequest request{.body = box_of(body), .floor = floor_of(body), .type = types_of(body)};
    request.avoids_unsafe = !body.has<Flying>();
    if (body.get<Collider>().solid) {
        request.add_solids = [&](const Box& region, int floor, std::vector<Obstacle>& out) {
            add_fixtures(world, region, floor, body, {}, out);
        };
    }
    Clearance clearance;
    clearance.reset(*world.terrain, request);
    const Vec2 from = request.body.centre();
    return clearance.can_walk({from, request.floor}, {from + goal - body.get<Position>().at, request.floor},
                              Clearance::Footing::centre);
}

} // namespace

void bind_sight(Scripts& scripts) {
    Api& api = scripts.api;
    World& world = scripts.world;
    api.function("Entity:can_see(target: Entity): boolean",
                 "Whether both are on one floor, with no wall or solid thing between. Characters hide nothing.",
                 [&](Call& call) { call.give(can_see(world, call.entity(1), call.entity(2))); });
    api.function("Entity:can_walk_straight(x: number, y: number): boolean",
                 "Whether no wall, pit or solid thing is on the straight way there. Characters do not count.",
                 [&](Call& call) { call.give(can_walk_straight(world, call.entity(1), call.vector(2))); });
}

} // namespace wend

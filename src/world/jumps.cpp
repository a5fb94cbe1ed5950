#include <wend/world/jumps.hpp>

#include <wend/world/movement.hpp>
#include <wend/world/placement.hpp>

namespace wend {
namespace {

void land(World& world, Entity body, const Jump& jump) {
    if (jump.floor)
        set_floor(body, *jump.floor);
    body.remove<Jump>();
    if (is_in_wall(world, body))
        move_to_free_place(world, body);
    world.events.push_back({EventType::land, body});
}

} // namespace

bool start_jump(World& world, Entity body, Jump jump) {
    if (jump.over_walls && body.has<Collider>()) {
        const Box landing = box_of(body).moved(jump.offset);
        const int floor = jump.floor.value_or(floor_of(body));
        world.obstacles.clear();
        world.terrain->add_obstacles(landing, floor, types_of(body), world.obstacles);
        if (body.get<Collider>().solid)
            add_solids(world, body, landing, floor, world.obstacles);
        if (!is_free(landing, world.obstacles) || !world.map().bounds().contains(landing))
            return false;
    }
    jump.start_height = body.get<Position>().height;
    body.add(jump);
    return true;
}

Fixed arc_height(Fixed peak, int elapsed, int ticks) {
    return peak.scaled(2 * std::int64_t{elapsed}, ticks).scaled(2 * std::int64_t{ticks - elapsed}, ticks);
}

void fly_jumps(World& world) {
    for (const Entity body : world.with<Jump>()) {
        auto& jump = body.get<Jump>();
        ++jump.elapsed;
        const Vec2 step = jump.offset.scaled(jump.elapsed, jump.ticks) - jump.covered;
        jump.covered += step;
        if (jump.over_walls)
            shift(world, body, step);
        else
            move(world, body, step);
        body.get<Position>().height = jump.start_height.scaled(jump.ticks - jump.elapsed, jump.ticks) +
                                      arc_height(jump.peak, jump.elapsed, jump.ticks);
        if (jump.elapsed == jump.ticks)
            land(world, body, jump);
    }
}

} // namespace wend

#include <wend/collision/clearance.hpp>

#include <wend/collision/sweep.hpp>

namespace wend {

void Clearance::reset(const Terrain& new_terrain, const PathRequest& new_request) {
    terrain = &new_terrain;
    request = &new_request;
    body = request->body.moved(-request->body.centre());
    const Size tile = terrain->map().tile_size;
    feet = Box::around(
        {}, {std::min(body.width(), Fixed::pixels(tile.width)), std::min(body.height(), Fixed::pixels(tile.height))});
}

Box Clearance::feet_at(Vec2 centre, Footing footing) const {
    return footing == Footing::firm ? feet.moved(centre) : Box::at(centre, {}).grown(Fixed{Fixed::one / 4});
}

bool Clearance::avoids(GroundId ground) const {
    return request->avoids_unsafe && terrain->grounds()[ground].unsafe;
}

void Clearance::look_round(const Box& centres, int floor) {
    walls.clear();
    pits.clear();
    const Box region = body_at(centres.corner()).joined(body_at({centres.right, centres.bottom})).grown(1_px);
    terrain->add_obstacles(region, floor, request->type, walls);
    if (request->add_solids)
        request->add_solids(region, floor, walls);
    const TileRange cells = TileRange::under(region, terrain->grain());
    each_set_tile(terrain->ground_cells(floor), cells, [&](TileIndex cell, GroundId ground) {
        if (avoids(ground))
            pits.push_back({terrain->box_of_cell(cell)});
    });
}

bool Clearance::can_stand(Vec2 centre, Footing footing) const {
    return is_free(body_at(centre), walls) && is_free(feet_at(centre, footing), pits);
}

bool Clearance::is_clear(Vec2 from, Vec2 to, Footing footing) const {
    return !sweep(body_at(from), to - from, walls).hit && !sweep(feet_at(from, footing), to - from, pits).hit;
}

bool Clearance::can_walk_on(int floor, Vec2 from, Vec2 to, Footing footing) {
    // A long line is tried a stretch at a time, since the box round all of it could hold most of the map.
    const Vec2 line = to - from;
    const int stretches = 1 + std::max(line.x.abs(), line.y.abs()).floor() / (4 * terrain->map().tile_size.width);
    for (int done = 0; done < stretches; ++done) {
        look_round(box_between(from + line.scaled(done, stretches), from + line.scaled(done + 1, stretches)), floor);
        if (!is_clear(from, to, footing))
            return false;
    }
    return true;
}

bool Clearance::can_walk(Waypoint from, Waypoint to, Footing footing) {
    const Vec2 line = to.centre - from.centre;
    const auto is_in_the_way = [&](const FloorLink& link) {
        const Obstacle stairs{link.box.grown(1_px)};
        return link.joins(from.floor) && touches(stairs.bounds, box_between(from.centre, to.centre)) &&
               cast_ray(from.centre, to.centre, {&stairs, 1});
    };
    if (std::any_of(request->links.begin(), request->links.end(), is_in_the_way)) {
        const int steps = std::max(1, line.length().ceil());
        const Vec2 start = from.centre;
        for (int step = 1; step <= steps; ++step) {
            Waypoint next{start + line.scaled(step, steps), from.floor};
            for (const FloorLink& link : request->links)
                next.floor = link.floor_at(next.centre, next.floor);
            if (next.floor == from.floor)
                continue;
            // A slanting line might clip the stairs between two ticks, and so not change floors at all.
            if ((line.x.raw != 0 && line.y.raw != 0) || !can_walk_on(from.floor, from.centre, next.centre, footing))
                return false;
            look_round(Box::at(next.centre, {}), next.floor);
            if (!can_stand(next.centre, footing))
                return false;
            from = next;
        }
    }
    return from.floor == to.floor && can_walk_on(from.floor, from.centre, to.centre, footing);
}

} // namespace wend

#include <wend/script/bindings/bindings.hpp>

#include <wend/world/footing.hpp>
#include <wend/world/jumps.hpp>
#include <wend/world/movement.hpp>
#include <wend/world/placement.hpp>
#include <wend/world/routes.hpp>
#include <wend/world/sleep.hpp>

namespace wend {
namespace {

Value hit_of(World& world, const Move& made) {
    if (!made.hit)
        return {};
    Value hit = Value::Table{{"normal", to_value(made.hit->normal)}, {"moved", to_value(made.moved)}};
    hit.set("entity", to_value(entity_hit(world, made)));
    return hit;
}

/// Gives what a search for a way gives, and charges for it.
template <class Search>
auto paying(const Call& call, const World& world, Search search) {
    const std::size_t before = world.path_finder.places_tried;
    auto found = search();
    spend_on_line(call, call.vector(2) - call.entity(1).get<Position>().at);
    call.spend(10 * (world.path_finder.places_tried - before));
    return found;
}

/// What `move` or `probe` has just hit, which is also charged for.
Value paid_hit_of(const Call& call, World& world, const Move& made) {
    spend_on_line(call, call.vector(2));
    call.spend(4 * world.obstacles.size());
    return hit_of(world, made);
}

Route route_in(const Call& call) {
    const Value options = call.options(4, {"within", "floor", "speed", "rough"});
    Route route{.goal = call.vector(2), .goal_floor = floor_in(options)};
    route.within = to_fixed(options["within"].or_else(0), "within");
    if (!options["speed"].is_nil())
        route.speed = to_fixed(options["speed"], "speed").abs();
    return route;
}

void bind_routes(Scripts& scripts) {
    Api& api = scripts.api;
    World& world = scripts.world;
    api.function("Entity:head_for(x: number, y: number, options?: RouteOptions): boolean",
                 "Finds a way and sets off, without waiting; `route` tells how it goes. False where there is no way.",
                 [&](Call& call) {
                     const Entity walker = call.entity(1);
                     if (!walker.has<Walker>())
                         fail("this entity has no walker: extend \"character\"");
                     wake(world, walker);
                     const Route route = route_in(call);
                     const auto start = flag_in(call.value(4), "rough") ? start_rough_route : start_route;
                     call.give(paying(call, world, [&] { return start(world, walker, route); }));
                 });
    api.function("Entity:find_path(x: number, y: number, options?: RouteOptions): Vector[]?",
                 "The corners of the way that `head_for` would take, or nil.", [&](Call& call) {
                     const Entity body = call.entity(1);
                     const auto waypoints = paying(call, world, [&] { return find_path(world, body, route_in(call)); });
                     if (!waypoints)
                         return call.give(Value());
                     Value::List points;
                     for (const Waypoint& each : *waypoints)
                         points.push_back(to_value(each.centre + body.get<Position>().at - box_of(body).centre()));
                     call.give(Value(std::move(points)));
                 });
    api.function("Entity:stop()", "Ends its route, and clears its heading.",
                 [&](Call& call) { stop_walking(call.entity(1)); });
}

} // namespace

void bind_movement(Scripts& scripts) {
    Api& api = scripts.api;
    World& world = scripts.world;
    bind_routes(scripts);
    api.function("Entity:move(dx: number, dy: number): Hit?",
                 "Moves at once, sliding along walls and solids. Returns what it hit, or nil.",
                 [&](Call& call) { call.give(paid_hit_of(call, world, move(world, call.entity(1), call.vector(2)))); });
    api.function("Entity:can_move(dx: number, dy: number): boolean, Hit?",
                 "Whether `move` would hit nothing, and otherwise what. It stays where it is.", [&](Call& call) {
                     const Move made = probe(world, call.entity(1), call.vector(2));
                     call.give(!made.hit);
                     call.give(paid_hit_of(call, world, made));
                 });
    api.function("Entity:impulse(x: number, y: number)", "Adds this, over its mass, to its velocity.",
                 [&](Call& call) { add_impulse(call.entity(1), call.vector(2)); });
    api.function("Entity:jump(dx: number, dy: number, options?: JumpOptions): boolean",
                 "Starts a jump that pits do not touch. False where one `over_walls` would land in something solid.",
                 [&](Call& call) {
                     const Value options = call.options(4, {"seconds", "height", "floor", "over_walls"});
                     Jump jump{.offset = call.vector(2), .peak = to_fixed(options["height"].or_else(10), "height")};
                     jump.ticks = std::max(1, ticks_in(options["seconds"].or_else(0.4).as_number("seconds")));
                     jump.floor = floor_in(options);
                     jump.over_walls = flag_in(options, "over_walls");
                     wake(world, call.entity(1));
                     call.give(start_jump(world, call.entity(1), jump));
                 });
    api.function("Entity:return_to_safety()", "Puts it where it last stood wholly on safe ground, off any platform.",
                 [&](Call& call) { return_to_safety(world, call.entity(1)); });
    api.function("wend.vector(direction: Direction): number, number", "One pixel in that direction, as x and y.",
                 [&](Call& call) {
                     const Vec2 way = unit_vector(direction_named(call.text(1)));
                     call.give(way.x.to_double());
                     call.give(way.y.to_double());
                 });
    api.function("wend.direction(x: number, y: number, eight_way?: boolean): Direction",
                 "The nearest of four directions, or of eight, to a vector.", [&](Call& call) {
                     const Vec2 way = call.vector(1);
                     const Direction upright = way.y.raw < 0 ? Direction::up : Direction::down;
                     const Direction guess = way.y.abs() >= way.x.abs() ? upright : Direction::down_left;
                     call.give(name_of(call.flag(3) ? nearest_direction(way) : nearest_cardinal(way, guess)));
                 });
}

} // namespace wend

#include <wend/game/transition.hpp>

#include <wend/collision/free_place.hpp>
#include <wend/world/placement.hpp>

#include <utility>

namespace wend {
namespace {

constexpr int fade_ticks = 12; // Out, and as many in.
constexpr int scroll_ticks = 30;

/// The step that takes a body wholly over the edge of the map that it is pushing against, or zero.
Vec2 step_over_edge(const Box& body, Vec2 heading, const Box& map) {
    constexpr Fixed firmly{Fixed::one / 3};
    if ((heading.x < -firmly && body.left <= map.left) || (heading.x > firmly && body.right >= map.right))
        return {body.width() * heading.x.sign(), {}};
    if ((heading.y < -firmly && body.top <= map.top) || (heading.y > firmly && body.bottom >= map.bottom))
        return {{}, body.height() * heading.y.sign()};
    return {};
}

} // namespace

const PreparedArea* Transition::destination() const {
    return ticks_left > fade_ticks && !scroll_origin ? &target : nullptr;
}

void Transition::change_area() {
    const bool is_new = target.terrain != nullptr;
    areas.enter(std::exchange(target, {}));
    if (is_new)
        areas.announce();
}

void Transition::begin_fade(const WarpRequest& request) {
    scripts.tasks.redirect("_warp_asked", "arrive");
    try {
        target = areas.prepare(request.destination);
        ticks_left = 2 * fade_ticks;
    } catch (const Error& error) {
        if (auto* warp = request.warp.find<Warp>())
            warp->failed = true;
        world.log.error(
            {request.asked_at, error.place.file.empty() ? error.cause : fmt::format("cannot warp: {}", error.what())});
        scripts.hooks.send({}, "arrive", {false});
    }
}

void Transition::cross_edge() {
    const Entity leader = world.leader();
    if (areas.neighbours().empty() || !leader.has<Walker>() || !leader.get<Walker>().walking)
        return;
    const Vec2 at = leader.get<Position>().at;
    const Vec2 step = step_over_edge(box_of(leader), leader.get<Walker>().heading, world.map().bounds());
    const Box beyond = box_of(leader).moved(step);
    const auto& all = areas.neighbours();
    const auto next =
        std::find_if(all.begin(), all.end(), [&](const Neighbour& each) { return each.box.contains(beyond.centre()); });
    if (step.is_zero() || next == all.end() || refused_at == at)
        return;

    refused_at = at;
    try {
        target = areas.prepare({.map = next->map, .at = Vec2{}, .floor = floor_of(leader)});
    } catch (const Error& error) {
        return world.log.error(error);
    }
    const Vec2 origin = next->box.corner() - target.terrain->map().bounds().corner();
    const auto nudge = nearest_free_offset(*target.terrain, beyond.moved(-origin), floor_of(leader), types_of(leader),
                                           [](const Box&) { return true; });
    if (!nudge || nudge->length() > 8_px)
        return;
    target.arrival.at = at + step - origin;
    refused_at.reset();
    scroll_origin = origin;
    ticks_left = scroll_ticks;
    scene.keep_departure();
    change_area();
}

void Transition::step() {
    if (is_running()) {
        if (--ticks_left == fade_ticks && !scroll_origin)
            change_area();
        if (ticks_left == 0) {
            scroll_origin.reset();
            scene.drop_departure();
            scripts.hooks.send({}, "arrive", {true});
        }
    } else if (const auto request = std::exchange(world.warp_request, {})) {
        begin_fade(*request);
    } else if (!scripts.tasks.paused()) {
        cross_edge();
    }
}

void Transition::draw(DrawList& list, const Frame& frame, const Viewpoint& viewpoint) {
    const double left = is_running() ? ticks_left + 1 - frame.fraction : 0;
    if (scroll_origin)
        return scene.draw_scroll(list, frame, *scroll_origin, std::max(0.0, 1 - left / scroll_ticks));
    scene.draw(list, viewpoint, frame.fraction);
    const double dark = 1 - std::abs(left - fade_ticks - 0.5) / fade_ticks;
    if (is_running() && dark > 0)
        list.fill({0, 0, frame.size.width, frame.size.height},
                  {0, 0, 0, static_cast<std::uint8_t>(std::min(1.0, dark * 1.1) * 255)});
}

} // namespace wend

#include <wend/world/controls.hpp>

#include <wend/world/world.hpp>

namespace wend {

std::vector<Binding> default_bindings() {
    return {
        {"up", {"Up", "W"}, {"dpup"}},
        {"down", {"Down", "S"}, {"dpdown"}},
        {"left", {"Left", "A"}, {"dpleft"}},
        {"right", {"Right", "D"}, {"dpright"}},
        {"confirm", {"Return", "Space", "E"}, {"a"}},
        {"cancel", {"Backspace", "Q"}, {"b"}},
        {"attack", {"X", "J"}, {"x"}},
        {"use", {"C", "K"}, {"y"}},
        {"menu", {"Escape", "Tab"}, {"start"}},
    };
}

Vec2 Controls::direction() const {
    const auto axis = [&](Action less, Action more) { return (now.holds(more) ? 1 : 0) - (now.holds(less) ? 1 : 0); };
    const Vec2 keys = Vec2::pixels(axis(Action::left, Action::right), axis(Action::up, Action::down));
    const Vec2 stick = Vec2::pixels(now.stick.x, now.stick.y) / Input::full_tilt;
    const Vec2 wanted = stick.is_zero() ? keys : stick;
    return wanted.length() > 1_px ? wanted.with_length(1_px) : wanted;
}

std::vector<std::string> Controls::action_names() const {
    std::vector<std::string> names;
    names.reserve(bindings.size());
    for (const Binding& binding : bindings)
        names.push_back(binding.action);
    return names;
}

void steer_leader(World& world) {
    Controls& controls = world.controls;
    const Entity leader = world.leader();
    if (!leader)
        return;
    const bool locked = (controls.held_players & 1U) != 0;
    // Under a lock the heading is cleared once, and is then the script's to set.
    if (auto* walker = leader.find<Walker>(); walker != nullptr && (!locked || world.party.player_steered))
        walker->heading = locked ? Vec2{} : controls.direction();
    world.party.player_steered = !locked;

    const std::uint32_t pressed = locked ? 0 : controls.pressed(), up = ~controls.now.held;
    // One that was let go while the world stood still is released now, and before it is pressed again.
    const std::uint32_t released = (controls.announced & (up | pressed)) | (controls.released() & up & ~pressed);
    controls.announced = (controls.announced | pressed) & ~up;
    for (std::size_t number = 0; number < controls.bindings.size(); ++number) {
        const auto queue = [&](EventType type, std::uint32_t actions) {
            if ((actions >> number & 1U) != 0)
                world.events.push_back({type, leader, {}, controls.bindings[number].action});
        };
        queue(EventType::release, released);
        queue(EventType::press, pressed);
        queue(EventType::release, pressed & up);
    }
}

} // namespace wend

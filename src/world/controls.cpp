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
        {"menu", {"Escape"}, {"start"}},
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
    const Controls& controls = world.controls;
    const Entity leader = world.leader();
    if (!leader)
        return;
    const bool locked = (controls.held_players & 1U) != 0;
    // Under a lock the heading is cleared once, and is then the script's to set.
    if (auto* walker = leader.find<Walker>(); walker != nullptr && (!locked || world.party.player_steered))
        walker->heading = locked ? Vec2{} : controls.direction();
    world.party.player_steered = !locked;

    for (std::size_t number = 0; number < controls.bindings.size(); ++number) {
        if (!locked && (controls.pressed() >> number & 1U) != 0)
            world.events.push_back({EventType::press, leader, {}, controls.bindings[number].action});
        if ((controls.released() >> number & 1U) != 0)
            world.events.push_back({EventType::release, leader, {}, controls.bindings[number].action});
    }
}

} // namespace wend

#include <wend/view/effects.hpp>

#include <wend/base/portable_math.hpp>

namespace wend {
namespace {

Color faded(Color color, double share) {
    color.alpha = static_cast<std::uint8_t>(color.alpha * std::min(share, 1.0));
    return color;
}

} // namespace

void Effects::burst(const Burst& burst) {
    for (int made = 0; made < burst.count && particles.size() < most_particles; ++made) {
        const auto [sine, cosine] = portable::turn(burst.angle + (random.fraction() - 0.5) * burst.spread);
        const double speed = burst.speed * (0.3 + 0.7 * random.fraction()) / ticks_per_second;
        const int ticks = random.between(burst.ticks / 2, burst.ticks) + 1;
        const Color color = burst.colors[random.between<std::size_t>(0, burst.colors.size() - 1)];
        const double gravity = burst.gravity / ticks_per_second / ticks_per_second;
        particles.push_back({burst.at, {cosine * speed, sine * speed}, gravity, burst.size, color, {2, ticks, ticks}});
    }
}

void Effects::flash(Color color, int ticks) {
    flash_color = color;
    flashing = {1, ticks, ticks};
}

void Effects::enter(const Map& map, Log& log) {
    particles.clear();
    const Value& given = map.properties["darkness"];
    const std::optional<Color> color = given.is_string() ? Color::parse(given.as_string()) : std::nullopt;
    if (!color && !given.is_nil())
        log.warn({map.path}, "its property darkness must be a colour, but is " + given.describe());
    darkness = color.value_or(Color{});
}

void Effects::step() {
    constexpr double drag = 0.96;
    for (Particle& each : particles) {
        each.step = {each.step.x * drag, each.step.y * drag + each.gravity};
        each.at = {each.at.x + each.step.x, each.at.y + each.step.y};
        --each.life.ticks_left;
    }
    std::erase_if(particles, [](const Particle& each) { return each.life.ticks_left == 0; });
    jolt = {};
    if (const double most = shaking.now(); most > 0)
        jolt = {(random.fraction() * 2 - 1) * most, (random.fraction() * 2 - 1) * most};
    for (Fading* each : {&shaking, &flashing})
        each->ticks_left = std::max(each->ticks_left - 1, 0);
}

Viewpoint Effects::shaken(Viewpoint viewpoint) const {
    viewpoint.offset_x += jolt.x;
    viewpoint.offset_y += jolt.y;
    return viewpoint;
}

void Effects::draw(DrawList& list, const Viewpoint& viewpoint, World& world, Images& images, double fraction) {
    lighting.draw(list, viewpoint, world, images, darkness, fraction);
    for (const Particle& each : particles) {
        const Point at =
            viewpoint.to_screen(each.at.x - each.step.x * (1 - fraction), each.at.y - each.step.y * (1 - fraction));
        const int side = std::max(1, viewpoint.scaled(each.size));
        if (const Rect speck{at.x - side / 2, at.y - side / 2, side, side}; viewpoint.shows(speck))
            list.fill(speck, faded(each.color, each.life.now()));
    }
    if (flashing.now() > 0)
        list.fill({0, 0, viewpoint.size.width, viewpoint.size.height}, faded(flash_color, flashing.now()));
}

} // namespace wend

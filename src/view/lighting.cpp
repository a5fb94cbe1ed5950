#include <wend/view/lighting.hpp>

#include <wend/view/between_ticks.hpp>
#include <wend/world/placement.hpp>

#include <cmath>
#include <numbers>

namespace wend {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double wall_face = 14; ///< How far light reaches into a wall, so that its face is lit.

double wavering(const Light& light, Entity lamp, double ticks) {
    const double phase = static_cast<double>(lamp.serial()) * 1.7;
    return 1 - light.flicker * (0.5 + 0.3 * std::sin(ticks * 0.21 + phase) + 0.2 * std::sin(ticks * 0.53 + 2 * phase));
}

} // namespace

void Lighting::cast_rays(World& world, Entity lamp, double radius) {
    const Vec2 from = lamp.get<Position>().at;
    walls.clear();
    if (lamp.get<Light>().shadows)
        world.terrain->add_obstacles(Box::at(from, {}).grown(Fixed::round(radius)), floor_of(lamp), 0, walls);
    // Small things such as pots and posts cast no shadow, and nor does the wall that a torch hangs on.
    const Size tile = world.map().tile_size;
    std::erase_if(walls, [&](const Obstacle& wall) {
        const bool is_small = wall.bounds.width().ceil() < tile.width && wall.bounds.height().ceil() < tile.height;
        return wall.is_map_edge || is_small || overlaps(Box::at(from, {{1}, {1}}), wall);
    });
    for (std::size_t ray = 0; ray < ray_count; ++ray) {
        const double angle = full_turn * static_cast<double>(ray) / ray_count;
        const auto hit = cast_ray(from, from + Vec2::round(std::cos(angle) * radius, std::sin(angle) * radius), walls);
        reach[ray] = (hit ? (hit->point - from).length().to_double() : radius) + wall_face;
    }
}

void Lighting::add_light(MapPoint centre, double radius, const Light& light) {
    const Box lit = Box::at(Vec2::round(centre.x, centre.y), {}).grown(Fixed::round(radius));
    for (const TileIndex each : TileRange::under(lit, {cell, cell}).clipped(extent)) {
        const double x = (each.x + 0.5) * cell - centre.x;
        const double y = (each.y + 0.5) * cell - centre.y;
        const double distance = std::sqrt(x * x + y * y);
        if (distance >= radius)
            continue;
        const double turn = (std::atan2(y, x) / full_turn + 1) * ray_count;
        const auto seen_along = [&](std::size_t ray) {
            return std::clamp((reach[ray % ray_count] - distance) / 8, 0.0, 1.0);
        };
        const auto ray = static_cast<std::size_t>(turn);
        const double seen = std::lerp(seen_along(ray), seen_along(ray + 1), turn - std::floor(turn));
        const double near = 1 - distance / radius;
        const auto strength =
            static_cast<float>(seen * std::min(1.0, near * (2.2 - near) * near * 1.6) * light.color.alpha / 255);
        auto& sum = sums[static_cast<std::size_t>((each.y - extent.top) * extent.width() + each.x - extent.left)];
        sum[0] += strength * static_cast<float>(light.color.red);
        sum[1] += strength * static_cast<float>(light.color.green);
        sum[2] += strength * static_cast<float>(light.color.blue);
    }
}

void Lighting::draw(DrawList& list, const Viewpoint& viewpoint, World& world, Images& images, Color darkness,
                    double fraction) {
    if (darkness == Color{})
        return;
    // The cells keep their place in the map, so the light does not crawl as the camera moves.
    const MapRect seen = viewpoint.visible();
    cell = std::max(4, static_cast<int>(std::max(seen.right - seen.left, seen.bottom - seen.top) / 120));
    const auto cells_in = [&](double length) { return static_cast<int>(std::floor(length / cell)); };
    const Size size{cells_in(seen.right - seen.left) + 4, cells_in(seen.bottom - seen.top) + 4};
    const TileIndex corner{cells_in(seen.left) - 1, cells_in(seen.top) - 1};
    extent = {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    const auto level = [](std::uint8_t channel) { return static_cast<float>(channel); };
    sums.assign(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height),
                {level(darkness.red), level(darkness.green), level(darkness.blue)});

    for (const Entity lamp : world.with<Light>()) {
        const auto& light = lamp.get<Light>();
        const MapPoint centre = between_ticks(lamp.get<Position>(), fraction);
        const double radius =
            light.radius.to_double() * wavering(light, lamp, static_cast<double>(world.tick) + fraction);
        if (centre.x + radius > seen.left && centre.x - radius < seen.right && centre.y + radius > seen.top &&
            centre.y - radius < seen.bottom) {
            cast_rays(world, lamp, radius);
            add_light(centre, radius, light);
        }
    }

    if (image == no_image)
        image = images.make(size, true);
    else if (images[image].size != size)
        images.reset(image, size);
    const auto byte = [](float sum) { return static_cast<std::uint8_t>(std::min(sum, 255.0F)); };
    std::transform(sums.begin(), sums.end(), images.edit(image).begin(), [&](const auto& sum) {
        return Color{byte(sum[0]), byte(sum[1]), byte(sum[2])};
    });
    const double side = cell;
    const MapRect covered{extent.left * side, extent.top * side, extent.right * side, extent.bottom * side};
    list.picture({.image = image,
                  .source = {0, 0, size.width, size.height},
                  .target = viewpoint.to_screen(covered),
                  .blend = Blend::multiply});
}

} // namespace wend

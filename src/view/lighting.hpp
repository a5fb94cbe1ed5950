#pragma once

#include <wend/view/draw_list.hpp>
#include <wend/view/viewpoint.hpp>
#include <wend/world/world.hpp>

namespace wend {

/// A component: the entity shines in the dark.
struct Light {
    Fixed radius = 64_px;
    Color color{255, 230, 180};
    double flicker = 0; ///< The share by which its radius wavers.
    bool shadows = true;
};

/// Works out the light on the CPU, in a small picture that is stretched over the scene and multiplies it.
class Lighting {
public:
    /// `darkness` is the light where no lamp shines. White draws nothing.
    void draw(DrawList& list, const Viewpoint& viewpoint, World& world, Images& images, Color darkness,
              double fraction);

private:
    static constexpr std::size_t ray_count = 192;

    void cast_rays(World& world, Entity lamp, double radius);
    void add_light(MapPoint centre, double radius, const Light& light);

    ImageId image = no_image;
    int cell = 1;     ///< The map pixels across one of its own.
    TileRange extent; ///< In such cells.
    std::vector<std::array<float, 3>> sums;
    std::array<double, ray_count> reach{}; ///< Of the current lamp, all the way round.
    std::vector<Obstacle> walls;
};

} // namespace wend

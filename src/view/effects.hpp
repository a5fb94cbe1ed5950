#pragma once

#include <wend/view/lighting.hpp>

namespace wend {

/// Specks that fly out from a point, slow down and fade.
struct Burst {
    MapPoint at;
    int count = 12;
    std::vector<Color> colors{Color{}};
    double speed = 60;              ///< The most, in pixels a second.
    double angle = 0, spread = 360; ///< Degrees clockwise from the right.
    double gravity = 0;             ///< Pixels a second, gained downward each second.
    int ticks = 30;                 ///< The longest life.
    double size = 2;
};

/// What is only for show. It has its own random numbers, and nothing in play reads it.
class Effects {
public:
    static constexpr std::size_t most_particles = 10'000;

    void burst(const Burst& burst);
    void shake(double pixels, int ticks) { shaking = {pixels, ticks, ticks}; }
    void flash(Color color, int ticks);
    /// Drops the last area's particles, and takes the map's property `darkness`.
    void enter(const Map& map, Log& log);

    void step();
    [[nodiscard]] Viewpoint shaken(Viewpoint viewpoint) const;
    /// The light, then the particles, then the flash.
    void draw(DrawList& list, const Viewpoint& viewpoint, World& world, Images& images, double fraction);

    Color darkness; ///< The light where no lamp shines.

private:
    struct Fading {
        double strength = 0;
        int ticks = 0, ticks_left = 0;

        [[nodiscard]] double now() const { return ticks_left > 0 ? strength * ticks_left / ticks : 0; }
    };
    struct Particle {
        MapPoint at, step;
        double gravity, size;
        Color color;
        Fading life;
    };

    Random random;
    Lighting lighting;
    std::vector<Particle> particles;
    Fading shaking, flashing;
    MapPoint jolt;
    Color flash_color;
};

} // namespace wend

#pragma once

#include <string>
#include <vector>

namespace wend {

struct SoundEffect {
    std::string path;
    double volume = 1; ///< From 0 to 1, like every volume.

    bool operator==(const SoundEffect&) const = default;
};

/// What one tick sounds like. Nothing about sound feeds back into play.
struct SoundList {
    std::vector<SoundEffect> effects; ///< Started this tick.
    std::string music;                ///< What should be playing; "" for none.
    double music_fade = 1;            ///< Seconds that a change of music takes.
    double music_volume = 1, effects_volume = 1;
};

} // namespace wend

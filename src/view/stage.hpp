#pragma once

#include <wend/view/canvas.hpp>
#include <wend/view/images.hpp>
#include <wend/view/sound_list.hpp>

namespace wend {

/// Which parts of the debug drawing are on.
struct DebugSwitches {
    bool warps = false, colliders = false, grounds = false, culling = false;

    [[nodiscard]] bool any() const { return warps || colliders || grounds || culling; }
};

/// All that scripts show and sound beyond the world itself. None of it is hashed.
struct Stage {
    Stage(const Files& files, Log& log) : fonts(files, images, log) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    Images images;
    Fonts fonts;
    Canvases canvases;
    std::int64_t canvases_made = 0;
    int text_wanted = 0;           ///< While any script wants it, keys type instead of pressing actions.
    bool shows_debug_lines = true; ///< In the Adventure Log. A packed game turns it off.
    SoundList sounds;
    DebugSwitches debug;
    double fade = 0; ///< A script's: from 0, clear, to 1, black.
};

} // namespace wend

#pragma once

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
    Images images;
    SoundList sounds;
    DebugSwitches debug;
    double fade = 0; ///< A script's: from 0, clear, to 1, black.
};

} // namespace wend

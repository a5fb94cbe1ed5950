#pragma once

#include <wend/base/error.hpp>
#include <wend/script/task_options.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace wend {

/// What scripts ask of the game and of the window, which act on it once the tick is over.
struct Requests {
    struct Save {
        std::string slot;
        Place asked_at;
        std::int64_t tick = 0;
        TaskId asker = 0;
        std::vector<TaskId> own; ///< The activities that it spoke for then.
    };
    struct Restart {
        enum Kind : std::uint8_t { load, new_game, title };

        Kind kind = new_game;
        std::string slot;
    };

    std::vector<Save> saves;
    std::vector<Save> due;         ///< Those that the last tick has yet to look at,
    std::optional<Save> unsettled; ///< since it waits to hear whether this one was kept.
    std::optional<Restart> restart;
    bool quit = false;
    bool full_screen = false;
    int capturing = 0; ///< While any is held, the next key or button fills Input::control.
};

} // namespace wend

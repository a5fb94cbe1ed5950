#pragma once

#include <SDL.h>

namespace wend {

/// Keeps a part of SDL running. SDL counts its users, so several may hold the same part.
class Subsystem {
public:
    explicit Subsystem(Uint32 wanted) : part(wanted), started(SDL_InitSubSystem(wanted) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (started)
            SDL_QuitSubSystem(part);
    }

    /// Where not, SDL_GetError says why.
    [[nodiscard]] bool is_running() const { return started; }

private:
    Uint32 part;
    bool started;
};

} // namespace wend

#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/view/sound_list.hpp>

#include <memory>
#include <string_view>

namespace wend {

/// Plays sound lists, from WAV and Ogg Vorbis files. Having no sound device is one warning, and a file that cannot be
/// played is one error. SDL_mixer has one mix for the whole process, so keep one Speaker at a time.
class Speaker {
public:
    /// The files and the log outlive it.
    Speaker(const Files& files, Log& log);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Call once a tick: fades count these calls. Music loops.
    void play(const SoundList& sounds);
    /// Reads a file again when it is next needed. Music that is playing starts over.
    void reload(std::string_view path);

private:
    struct State;
    std::unique_ptr<State> state; ///< Null without a device.
};

} // namespace wend

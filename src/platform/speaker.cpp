#include <wend/platform/speaker.hpp>

#include <wend/base/fixed.hpp>
#include <wend/base/path.hpp>
#include <wend/platform/sound_file.hpp>
#include <wend/platform/subsystem.hpp>

#include <SDL_mixer.h>

#include <array>
#include <cmath>
#include <map>
#include <set>

namespace wend {
namespace {

constexpr int sample_rate = 44100;
#ifdef __EMSCRIPTEN__
constexpr int buffer_samples = 2048; // A browser mixes between frames, so the buffer must outlast a slow one.
#else
constexpr int buffer_samples = 512;
#endif
constexpr int channels = 32;

using Chunk = std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>;
using Music = std::unique_ptr<Mix_Music, void (*)(Mix_Music*)>;

int mixer_volume(double volume) {
    return volume > 0 ? static_cast<int>(std::lround(std::min(volume, 1.0) * MIX_MAX_VOLUME)) : 0;
}

SDL_RWops* stream_over(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

[[noreturn]] void fail_to_play(const std::string& path) {
    fail_at({path}, "cannot play it: {}", Mix_GetError());
}

struct Device {
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        if (is_open)
            Mix_CloseAudio();
    }

    Subsystem audio{SDL_INIT_AUDIO};
    bool is_open = audio.is_running() && Mix_OpenAudio(sample_rate, AUDIO_S16SYS, 2, buffer_samples) == 0;
};

} // namespace

struct Speaker::State {
    const Files& files;
    Log& log;
    Device device;
    std::set<std::string> broken;

    std::map<std::string, Chunk> effects;
    std::array<double, channels> channel_volumes{};
    double effects_volume = 1;

    std::string music_path;
    std::string music_bytes; ///< Decoded as it plays.
    Music music{nullptr, Mix_FreeMusic};
    double music_level = 0; ///< Where its fade has got to, from 0 to 1.
    bool follows_music = false;

    template <class Action>
    void unless_broken(const std::string& path, Action action) {
        try {
            if (!broken.contains(path))
                action();
        } catch (const Error& error) {
            broken.insert(path);
            log.error(error);
        }
    }

    void start_effect(const std::string& path, double volume) {
        if (!effects.contains(path)) {
            const std::string bytes = read_sound(files, path, log);
            // Asked to free the stream, SDL_mixer would leak it for some files that it refuses.
            const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> stream(stream_over(bytes), SDL_RWclose);
            Chunk chunk(Mix_LoadWAV_RW(stream.get(), 0), Mix_FreeChunk);
            if (!chunk)
                fail_to_play(path);
            effects.emplace(path, std::move(chunk));
        }
        int channel = Mix_GroupAvailable(-1);
        if (channel < 0)
            channel = std::max(Mix_GroupOldest(-1), 0);
        channel_volumes[static_cast<std::size_t>(channel)] = volume;
        Mix_Volume(channel, mixer_volume(volume * effects_volume));
        Mix_PlayChannel(channel, effects.at(path).get(), 0);
    }

    void play_effects(const SoundList& sounds) {
        if (effects_volume != sounds.effects_volume) {
            effects_volume = sounds.effects_volume;
            for (int channel = 0; channel < channels; ++channel)
                Mix_Volume(channel, mixer_volume(channel_volumes[static_cast<std::size_t>(channel)] * effects_volume));
        }
        // Copies that start together would only add up and clip.
        std::map<std::string, double> loudest;
        for (const SoundEffect& effect : sounds.effects) {
            double& volume = loudest[normal_path(effect.path)];
            volume = std::max(volume, effect.volume);
        }
        for (const auto& effect : loudest)
            unless_broken(effect.first, [&] { start_effect(effect.first, effect.second); });
    }

    void start_music(const std::string& path) {
        music_bytes = read_sound(files, path, log);
        Music loaded(Mix_LoadMUS_RW(stream_over(music_bytes), 1), Mix_FreeMusic);
        Mix_VolumeMusic(0);
        if (!loaded || Mix_PlayMusic(loaded.get(), -1) != 0)
            fail_to_play(path);
        music = std::move(loaded);
        music_path = path;
    }

    /// SDL_mixer's own fades block when music starts during one, so this ramps the volume. It plays one music at a
    /// time: in a change, the old one has half of the fade to go out and the new one half to come in.
    void play_music(const SoundList& sounds) {
        const std::string wanted = sounds.music.empty() ? "" : normal_path(sounds.music);
        const double step = 1.0 / std::max(ticks_in(sounds.music_fade), 1);
        if (music && wanted != music_path) {
            follows_music = !wanted.empty();
            music_level = std::max(music_level - (follows_music ? 2 * step : step), 0.0);
            if (music_level < step / 2)
                music.reset();
        }
        if (!music && !wanted.empty())
            unless_broken(wanted, [&] { start_music(wanted); });
        if (music && wanted == music_path)
            music_level = std::min(music_level + (follows_music ? 2 * step : step), 1.0);
        if (music)
            Mix_VolumeMusic(mixer_volume(music_level * sounds.music_volume));
    }
};

Speaker::Speaker(const Files& files, Log& log) : state(new State{files, log}) {
    if (state->device.is_open) {
        Mix_AllocateChannels(channels);
    } else {
        log.warn({}, fmt::format("there is no sound device, so the game is silent ({})", SDL_GetError()));
        state.reset();
    }
}

Speaker::~Speaker() = default;

void Speaker::play(const SoundList& sounds) {
    if (state) {
        state->play_effects(sounds);
        state->play_music(sounds);
    }
}

void Speaker::reload(std::string_view path) {
    if (!state)
        return;
    const std::string normal = normal_path(path);
    state->broken.erase(normal);
    state->effects.erase(normal);
    if (normal == state->music_path)
        state->music.reset();
}

} // namespace wend

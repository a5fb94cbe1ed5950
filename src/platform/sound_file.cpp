#include <wend/platform/sound_file.hpp>

#include <wend/base/text.hpp>
#include <wend/formats/ogg.hpp>
#include <wend/formats/wave.hpp>

#include <SDL.h>

#include <cstdlib>

namespace wend {
namespace {

/// For music the mixer has a reader of its own, which knows fewer encodings than SDL's.
std::string plain_wave(std::string_view file) {
    Wave wave = Wave::read(file);
    const std::string tidy = wave.write();
    SDL_AudioSpec spec{};
    Uint8* decoded = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(tidy.data(), static_cast<int>(tidy.size())), 1, &spec, &decoded, &size) ==
        nullptr)
        fail("{}; export it as a 16-bit WAV", SDL_GetError());
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owned(decoded, SDL_FreeWAV);
    if (SDL_AudioCVT unused;
        SDL_BuildAudioCVT(&unused, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 2, 44100) < 0)
        fail("{}; export it in stereo, at 44,100 Hz", SDL_GetError());
    wave.samples.assign(decoded, decoded + size);
    wave.set_format(SDL_AUDIO_ISFLOAT(spec.format) != 0, SDL_AUDIO_BITSIZE(spec.format), spec.channels, spec.freq);
    return wave.write();
}

/// A count of samples, or a time such as "1:02.5". Below 0 where it is neither.
std::int64_t samples_in(std::string_view text, int rate) {
    const bool is_time = text.find(':') != std::string_view::npos;
    const std::string whole(text);
    double total = 0;
    char* end = nullptr;
    for (const char* part = whole.c_str();; part = end + 1) {
        total = total * 60 + std::strtod(part, &end);
        if (end == part || !(total >= 0 && total < 1e9))
            return -1;
        if (*end != ':')
            return static_cast<std::int64_t>(total * (is_time ? rate : 1));
    }
}

/// The mixer ignores a loop that has no end, or one past the last sample, so the tags are written anew for it.
std::string looping_ogg(std::string_view file, const Place& place, Log& log) {
    OggVorbis ogg(file);
    std::map<std::string, std::int64_t> given;
    for (const std::string& tag : ogg.tags) {
        const std::size_t equals = tag.find('=');
        std::string name = lower_case(tag.substr(0, equals));
        std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
        if (equals != std::string::npos && (name == "loopstart" || name == "loopend" || name == "looplength"))
            given[name] = samples_in(std::string_view(tag).substr(equals + 1), ogg.rate);
    }
    const std::int64_t start = given["loopstart"], span = given["looplength"];
    const std::int64_t asked_end = given["loopend"] != 0 || span <= 0 ? given["loopend"] : start + span;
    const std::int64_t end = asked_end == 0 ? ogg.length : std::min(asked_end, ogg.length);
    ogg.tags.clear();
    if (start < 0 || span < 0 || start >= end)
        log.warn(place, fmt::format("its loop tags mark no part of its {} samples, so all of it loops", ogg.length));
    else if (start > 0 || end < ogg.length)
        ogg.tags = {fmt::format("LOOPSTART={}", start), fmt::format("LOOPEND={}", end)};
    return ogg.write();
}

} // namespace

std::string read_sound(const Files& files, const std::string& path, Log& log) {
    const std::string file = files.read(path);
    try {
        if (file.starts_with("RIFF"))
            return plain_wave(file);
        if (file.starts_with("OggS"))
            return looping_ogg(file, {path}, log);
        if (file.starts_with("version https://git-lfs"))
            fail("this is a Git LFS pointer, not the sound; run `git lfs pull`");
        // Some builds of the mixer read more formats, but a game that used them would be silent on the others.
        fail("it is neither a WAV nor an Ogg Vorbis file; convert it");
    } catch (const Error& error) {
        fail_at({path}, "cannot play it: {}", error.cause);
    }
}

} // namespace wend

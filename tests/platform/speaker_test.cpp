#include <wend/formats/bytes.hpp>
#include <wend/formats/ogg.hpp>
#include <wend/formats/wave.hpp>
#include <wend/platform/sound_file.hpp>
#include <wend/platform/speaker.hpp>

#include "flat_wave.hpp"
#include "scoped_variable.hpp"

#include <support/error_of.hpp>
#include <support/scratch_folder.hpp>

#include <SDL_mixer.h>
#include <gmock/gmock.h>

#include <bit>
#include <chrono>
#include <fstream>
#include <thread>

namespace wend::test {
namespace {

/// It holds 8000.
std::string level_ogg() {
    return read_file(WEND_SOURCE_DIR "/tests/platform/level.ogg", "level.ogg");
}

/// A file of one block, over and over.
std::string wave_of(int encoding, int bits, const std::string& block, const std::string& extra = "") {
    Wave wave{little_endian(encoding, 2) + little_endian(1, 2) + little_endian(44100, 4) + little_endian(0, 4) +
              little_endian(std::ssize(block), 2) + little_endian(bits, 2) + extra};
    while (wave.samples.size() < 2'000'000 * static_cast<std::size_t>(bits) / 8)
        wave.samples += block;
    return wave.write();
}

class Sound : public testing::Test {
protected:
    Sound() {
        files.overlay("high.wav", flat_wave(8000, 441000));
        files.overlay("low.wav", flat_wave(-8000));
    }

    /// The latest sample, once the mix has moved on past whatever was already buffered.
    int heard() const {
        constexpr std::uintmax_t buffered = 16384;
        const std::uintmax_t wanted = std::filesystem::file_size(mix) + buffered;
        while (std::filesystem::file_size(mix) < wanted)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        std::int16_t sample = 0;
        std::ifstream(mix, std::ios::binary)
            .seekg(static_cast<std::streamoff>(wanted - sizeof sample))
            .read(reinterpret_cast<char*>(&sample), sizeof sample);
        return sample;
    }

    int heard_after(int ticks, const SoundList& sounds) {
        while (ticks-- > 0)
            speaker.play(sounds);
        return heard();
    }

    ScratchFolder folder;
    std::string mix = (folder.path / "mix.raw").string();
    ScopedVariable driver{"SDL_AUDIODRIVER", "disk"}, file{"SDL_DISKAUDIOFILE", mix.c_str()};
    Files files;
    Log log;
    Speaker speaker{files, log};
};

TEST_F(Sound, EffectsFollowTheirVolumesAndDoNotPileUp) {
    EXPECT_EQ(heard_after(1, {.effects = {{"high.wav", 0.25}, {"./high.wav", 0.5}}}), 4000);
    EXPECT_EQ(heard_after(1, {.effects_volume = 0.5}), 2000);
}

TEST_F(Sound, MusicFadesInChangesAndFadesOut) {
    EXPECT_EQ(heard_after(30, {.music = "high.wav"}), 4000);
    EXPECT_EQ(heard_after(40, {.music = "high.wav"}), 8000);
    EXPECT_EQ(heard_after(15, {.music = "low.wav"}), 4000);
    EXPECT_EQ(heard_after(45, {.music = "low.wav"}), -8000);
    EXPECT_EQ(heard_after(1, {.music = "low.wav", .music_volume = 0.25}), -2000);
    EXPECT_EQ(heard_after(30, {}), -4000);
    EXPECT_EQ(heard_after(30, {}), 0);
    EXPECT_EQ(heard_after(1, {.music = "high.wav", .music_fade = 0}), 8000);
}

TEST_F(Sound, PlaysOggVorbis) {
    files.overlay("level.ogg", level_ogg());
    EXPECT_NEAR(heard_after(1, {.effects = {{"level.ogg"}}}), 8000, 500);
    EXPECT_NEAR(heard_after(1, {.music = "level.ogg", .music_fade = 0, .effects_volume = 0}), 8000, 500);
}

TEST_F(Sound, ABadFileIsOneErrorUntilItIsMended) {
    files.overlay("text.wav", "not a sound");
    files.overlay("cut.wav", flat_wave(1).substr(0, 20));
    files.overlay("cut.ogg", "OggS");
    const SoundList sounds{.effects = {{"text.wav"}, {"cut.ogg"}, {"gone.wav"}}, .music = "cut.wav", .music_fade = 0};
    EXPECT_EQ(heard_after(3, sounds), 0);
    EXPECT_EQ(log.error_count(), 4);
    EXPECT_THAT(log.history().back().to_string(), testing::StartsWith("cut.wav: cannot play it"));
    files.overlay("cut.wav", flat_wave(500));
    speaker.reload("cut.wav");
    EXPECT_EQ(heard_after(1, sounds), 500);
    files.overlay("cut.wav", flat_wave(700));
    speaker.reload("cut.wav");
    EXPECT_EQ(heard_after(1, sounds), 700);
}

TEST_F(Sound, AFileWithNoSamplesDoesNotStallTheMix) {
    files.overlay("empty.wav", flat_wave(0, 0));
    EXPECT_EQ(heard_after(2, {.effects = {{"empty.wav"}}, .music = "empty.wav"}), 0);
}

TEST_F(Sound, EachKindOfWavePlaysAsAnEffectAndAsMusic) {
    // IMA ADPCM: a first sample and a step, then differences of nothing.
    const std::string ima = little_endian(8000, 4) + std::string(252, '\0');
    const std::string plain = flat_wave(8000, 441000);
    const std::map<std::string, std::string> kinds = {
        {"adpcm.wav", wave_of(0x11, 4, ima, little_endian(2, 2) + little_endian(505, 2))},
        {"24.wav", wave_of(1, 24, little_endian(8000 << 8, 3))},
        {"64.wav", wave_of(3, 64, little_endian(std::bit_cast<std::int64_t>(8000.0 / 32768), 8))},
        {"padded.wav", std::string(plain).insert(36, "note" + little_endian(1, 4) + little_endian('a', 2))},
        {"unpadded.wav", std::string(plain).insert(36, "note" + little_endian(1, 4) + 'a')},
        {"piped.wav", std::string(plain).replace(40, 4, little_endian(-1, 4))}};
    for (const auto& [path, bytes] : kinds) {
        files.overlay(path, bytes);
        EXPECT_NEAR(heard_after(1, {.effects = {{path}}, .music_fade = 0}), 8000, 2) << path;
        speaker.reload(path);
        EXPECT_NEAR(heard_after(1, {.music = path, .music_fade = 0}), 8000, 2) << path;
    }
}

TEST_F(Sound, AWaveKeepsItsLoop) {
    Wave wave = Wave::read(flat_wave(2000, 100));
    wave.samples += Wave::read(flat_wave(3000, 441000)).samples;
    // One forward loop, without end, over the samples from 0 to 99.
    wave.loops = std::string(28, '\0') + little_endian(1, 4) + std::string(16, '\0') + little_endian(99, 4) +
                 little_endian(0, 8);
    files.overlay("loop.wav", wave.write());
    EXPECT_EQ(heard_after(1, {.music = "loop.wav", .music_fade = 0}), 2000);
}

TEST_F(Sound, OggLoopTagsReachTheMixer) {
    OggVorbis ogg(level_ogg());
    // In samples, as the mixer took them.
    const auto loop_of = [&](std::vector<std::string> tags) {
        ogg.tags = std::move(tags);
        files.overlay("a.ogg", ogg.write());
        const std::string bytes = read_sound(files, "a.ogg", log);
        const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music(
            Mix_LoadMUS_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1), Mix_FreeMusic);
        EXPECT_TRUE(music) << Mix_GetError();
        return std::pair(std::lround(Mix_GetMusicLoopStartTime(music.get()) * ogg.rate),
                         std::lround(Mix_GetMusicLoopEndTime(music.get()) * ogg.rate));
    };
    using Loop = std::pair<long, long>;
    EXPECT_EQ(loop_of({"LOOPSTART=100"}), Loop(100, ogg.length));
    EXPECT_EQ(loop_of({"COVER=" + std::string(200'000, 'a'), "loop_start=100", "LoopLength=50"}), Loop(100, 150));
    EXPECT_EQ(loop_of({"LOOPSTART=0:00.125", "LOOPEND=999999999"}), Loop(ogg.rate / 8, ogg.length));
    EXPECT_EQ(loop_of({"LOOPEND=300"}), Loop(0, 300));
    EXPECT_TRUE(log.history().empty());
    EXPECT_LT(loop_of({"LOOPSTART=999999999"}).first, 0);
    EXPECT_THAT(log.history().at(0).to_string(), testing::StartsWith("a.ogg: warning: its loop tags"));
}

TEST(SoundFile, ThatIsCutShortOrDamagedIsNamed) {
    const auto fault_of = [](const std::string& bytes) {
        Files files;
        Log log;
        files.overlay("a", bytes);
        return error_of([&] { return read_sound(files, "a", log); });
    };
    for (const std::string& whole : {flat_wave(1, 10), level_ogg()}) {
        EXPECT_EQ(fault_of(whole), "no error");
        EXPECT_EQ(fault_of(whole + "TAG and what a player added"), "no error");
        for (const std::size_t size : {std::size_t{6}, whole.size() / 2, whole.size() - 1})
            EXPECT_EQ(fault_of(whole.substr(0, size)), "a: cannot play it: the sound is cut short") << size;
    }
    std::string changed = level_ogg();
    changed.back() ^= 1;
    EXPECT_THAT(fault_of(changed), testing::HasSubstr("damaged at byte"));
    EXPECT_THAT(fault_of(level_ogg() + level_ogg()), testing::HasSubstr("several streams"));
    EXPECT_THAT(fault_of(wave_of(0x55, 8, "a")), testing::HasSubstr("export it as a 16-bit WAV")); // MP3 inside.
}

TEST(Speaker, WarnsOnceWithoutADevice) {
    const ScopedVariable driver("SDL_AUDIODRIVER", "none such");
    const Files files;
    Log log;
    Speaker speaker(files, log);
    speaker.play({.effects = {{"a.wav"}}, .music = "b.ogg"});
    speaker.reload("a.wav");
    ASSERT_EQ(log.history().size(), 1U);
    EXPECT_EQ(log.history()[0].level, LogLevel::warning);
}

} // namespace
} // namespace wend::test

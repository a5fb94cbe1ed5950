#include <wend/platform/speaker.hpp>

#include "flat_wave.hpp"
#include "scoped_variable.hpp"

#include <support/scratch_folder.hpp>

#include <gmock/gmock.h>

#include <chrono>
#include <fstream>
#include <thread>

namespace wend::test {
namespace {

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
    files.overlay("level.ogg", read_file(WEND_SOURCE_DIR "/tests/platform/level.ogg", "level.ogg")); // Holds 8000.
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

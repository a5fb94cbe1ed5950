#include "flat_wave.hpp"
#include "scoped_variable.hpp"

#include <support/scratch_folder.hpp>
#include <support/test_game.hpp>
#include <wend/platform/speaker.hpp>

#include <gmock/gmock.h>

#include <chrono>
#include <cstring>
#include <thread>

namespace wend::test {
namespace {

TEST(Footsteps, ChangeFromGrassToRockInTheRecordedMix) {
    const ScratchFolder folder;
    const std::string mix = (folder.path / "mix.raw").string();
    const ScopedVariable driver{"SDL_AUDIODRIVER", "disk"}, file{"SDL_DISKAUDIOFILE", mix.c_str()};
    TestGame game(R"(grounds = { grass = { footsteps = "grass.wav" }, rock = { footsteps = "rock.wav" } })");
    game.map({"ggggrrrr"}, {start_at(0.5, 0.5)});
    game.write("grass.wav", flat_wave(3000, 200)).write("rock.wav", flat_wave(-5000, 200));
    {
        Speaker speaker(game.game().files, game.log);
        game.after_tick = [&] {
            const SoundList& sounds = game.game().play().stage.sounds;
            speaker.play(sounds);
            // Lets each step play out before the next.
            const std::uintmax_t wanted = std::filesystem::file_size(mix) + (sounds.effects.empty() ? 0 : 16384);
            while (std::filesystem::file_size(mix) < wanted)
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
        };
        game.play("70 right");
    }

    const std::string bytes = read_file(mix, mix);
    std::vector<int> steps;
    std::int16_t last = 0, sample = 0;
    for (std::size_t at = 0; at + sizeof sample <= bytes.size(); at += sizeof sample, last = sample) {
        std::memcpy(&sample, &bytes[at], sizeof sample);
        if (sample != 0 && last == 0)
            steps.push_back(sample);
    }
    EXPECT_THAT(steps, testing::ElementsAre(3000, 3000, -5000, -5000));
}

} // namespace
} // namespace wend::test

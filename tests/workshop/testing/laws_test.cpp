// The six laws: on games that break one on purpose, and on generated games that mix every system.

#include "tested_game.hpp"

#include <wend/workshop/testing/monkey.hpp>
#include <wend/workshop/testing/monkey_runner.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// What monkeys report.
std::vector<std::string> breaches_in(TestedGame& game, double seconds, std::size_t monkeys = 1) {
    std::vector<std::string> found;
    run_monkeys(
        game.files, {monkeys, seconds, game.start, game.scratch.path, 1}, [](const MonkeyReport&) {},
        [&](const MonkeyFinding& finding) {
            found.emplace_back(finding.fault.error.what());
            EXPECT_FALSE(finding.recording.empty()) << found.back();
        });
    return found;
}

TEST(Laws, ALoadThatChangesAValueIsReportedWithIt) {
    TestedGame game;
    game.write("main.lua", "wend.saved.starts = (wend.saved.starts or 0) + 1");
    EXPECT_THAT(breaches_in(game, 5),
                ElementsAre("maps/a/a.tmx: a load is not invisible: saved.starts was 1, and is 2 after loading"));
}

TEST(Laws, ASceneThatALoadPlaysAgainIsReportedOnlyWhereItChangesProgress) {
    for (const char* reward : {"", "wend.inventory.earn(1)"}) {
        TestedGame game;
        game.write("maps/a/a.lua", fmt::format("return {{ on_enter = function() wend.say 'Hello' {} end }}", reward));
        const std::vector<std::string> found = breaches_in(game, 10);
        if (*reward == '\0')
            EXPECT_THAT(found, IsEmpty());
        else
            EXPECT_THAT(found,
                        ElementsAre(HasSubstr("maps/a/a.lua:1: a load is not invisible: stores.wend.inventory.money "
                                              "was 1, and is 2 after the scene that loading plays")));
    }
}

TEST(Laws, ALoadIsTriedWithWhatBeforeSaveAdds) {
    TestedGame game;
    game.write("main.lua", "if wend.loaded then assert(wend.saved.note) end "
                           "wend.on('before_save', function() wend.saved.note = true end)");
    EXPECT_THAT(breaches_in(game, 5), IsEmpty());
    game.write("main.lua", "if wend.loaded then assert(wend.saved.note, 'no note') end");
    EXPECT_THAT(breaches_in(game, 5), ElementsAre("main.lua:1: on saving and loading here: no note"));
}

TEST(Laws, ASkipThatLosesAGiftIsReportedAndLuckIsNot) {
    TestedGame game;
    game.write("main.lua", R"(if wend.loaded then return end
        wend.every(0.05, function() math.random() end)
        wend.cutscene(function() wend.say("Take this.") wend.saved.luck = math.random(1000)
            if not wend.dialogue.skipping then wend.saved.gift = true end end))");
    EXPECT_THAT(breaches_in(game, 5), ElementsAre("main.lua:3: skipping this cutscene changes progress: saved.gift is "
                                                  "true where it is watched, and nil where it is skipped"));
}

TEST(Laws, WhatASkipOnlyPutsOffIsNotReported) {
    TestedGame game;
    game.write("main.lua", R"(if wend.loaded then return end
        wend.after(0.2, function() wend.saved.coin = true end)
        wend.cutscene(function() for _ = 1, 9 do wend.say("On and on.") end end))");
    EXPECT_THAT(breaches_in(game, 5), IsEmpty());
}

TEST(Laws, ControlThatNeverComesBackIsReportedEvenAtTheEndOfAnOuting) {
    TestedGame game;
    game.write("main.lua", "wend.wait(4)\nlocal lock <close> = wend.input.lock() wend.wait_for('never')");
    EXPECT_THAT(breaches_in(game, 5),
                ElementsAre("main.lua:2: control has not come back for 120 seconds: the lock that began here has not "
                            "ended"));
}

/// Three rooms of things picked by a seed, under the rules in lawful/.
void generate(TestedGame& game, std::uint64_t seed) {
    const Files rules(WEND_SOURCE_DIR "/tests/workshop/testing/lawful");
    for (const std::string& path : rules.list(""))
        game.write(path, rules.read(path));
    constexpr std::array kinds = {"pal",   "settler", "recruiter", "pot", "urn",   "smith", "smith",   "snare", "snare",
                                  "hoard", "altar",   "altar",     "rat", "ghost", "boss",  "spawner", "switch"};
    Random random{scramble(seed)};
    for (int number = 1; number <= 3; ++number) {
        Rows rows = room(14, 9);
        rows[8].replace(static_cast<std::size_t>(random.between(2, 9)), 2, "OO");
        std::vector objects = {start_at(1.5, 4.5), warp_to("", fmt::format("{}.tmx", number % 3 + 1), 13, 4),
                               object("door", "door", 12, 0, 1, 1)};
        for (int place = 0; place < 8; ++place) {
            const std::string kind = kinds[static_cast<std::size_t>(random.between(0, int{kinds.size()} - 1))];
            std::string more;
            if (kind == "pal" || kind == "settler" || kind == "pot" || kind == "urn")
                more = property("tag", fmt::format("{} {}", number, place));
            else if (kind == "smith" || kind == "snare" || kind == "hoard" || kind == "boss")
                more = property("kind", random.between(1, 8));
            else if (kind == "spawner")
                more = property("spawns", "rat") + property("total", 3) + property("opens", "door");
            else if (kind == "switch")
                more = property("opens", "door");
            const bool has_size = kind == "snare" || kind == "hoard" || kind == "switch";
            objects.push_back(object(kind, "", 3.5 + place % 4 * 2.5, place < 4 ? 2 : 6, has_size, has_size, more));
        }
        game.map(rows, objects, fmt::format("maps/a/{}.tmx", number));
    }
    game.start.seed = seed;
}

/// What one monkey meets in a generated game, unshortened; and its recording.
std::pair<std::vector<std::string>, std::string> outing_in(TestedGame& game, int seconds) {
    Outing outing(game.files, game.start);
    outing.last_tick = std::int64_t{seconds} * ticks_per_second;
    Monkey monkey(game.start.seed);
    for (std::int64_t load_due = 0; !outing.is_over();) {
        for (const MonkeyMove& move : monkey.choose(outing.game.play())) {
            if (!outing.make(move))
                monkey.give_up();
        }
        if (outing.ticks >= load_due && outing.try_loading())
            load_due = outing.ticks + 3 * ticks_per_second;
    }
    std::vector<std::string> found;
    for (const Fault& fault : outing.faults) {
        if (!fault.error.cause.ends_with("on purpose"))
            found.emplace_back(fault.error.what());
    }
    return {found, recording_text(outing.recorder.recording())};
}

/// WEND_LAW_GAMES asks for a longer search.
std::uint64_t game_count() {
    const char* asked = std::getenv("WEND_LAW_GAMES");
    return asked != nullptr ? std::stoull(asked) : 6;
}

class GeneratedGames : public ::testing::TestWithParam<std::uint64_t> {};

TEST_P(GeneratedGames, KeepEveryLaw) {
    TestedGame game;
    generate(game, GetParam());
    const auto [found, recording] = outing_in(game, 90);
    EXPECT_THAT(found, IsEmpty());
    EXPECT_EQ(game.replay(recording), "");
    (void)game.errors();
}

INSTANTIATE_TEST_SUITE_P(Laws, GeneratedGames, ::testing::Range<std::uint64_t>(0, game_count()));

/// The same games with a line that breaks a law, which one of them must notice.
bool is_noticed(std::string_view line, std::string_view message, int seconds = 60) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        TestedGame game;
        generate(game, seed);
        game.write("main.lua", game.files.read("main.lua") + std::string(line));
        for (const std::string& each : outing_in(game, seconds).first) {
            if (each.find(message) != std::string::npos)
                return true;
        }
    }
    return false;
}

TEST(BrokenLaws, ALoadThatHeals) {
    EXPECT_TRUE(
        is_noticed("wend.on('restored', function(each) if each.combat then wend.fighter(each):restore() end end)",
                   "a load is not invisible"));
}

TEST(BrokenLaws, AMapThatMakesAMemberAgain) {
    EXPECT_TRUE(is_noticed("wend.on('arrive', function() for _, each in ipairs(wend.party.members) do "
                           "wend.spawn('pal', { tag = each.tag, x = 24, y = 24 }) end end)",
                           "law 2: an entity is there twice"));
}

TEST(BrokenLaws, ATalkThatIsNoScene) {
    EXPECT_TRUE(is_noticed("function wend._take_stage() end function wend.Entity:_begin_scene(...) self:send(...) "
                           "return wend.start(function() end) end",
                           "law 3: a scene is half done"));
}

TEST(BrokenLaws, ATryThatGivesNothingBack) {
    EXPECT_TRUE(is_noticed("function wend._rewind() end", "law 3: a lost fight kept its horn"));
}

TEST(BrokenLaws, ASkipThatDropsTheRest) {
    EXPECT_TRUE(is_noticed("local say = wend.say function wend.say(...) say(...) "
                           "if wend._is_skipped then wend.saved.missed = true end end",
                           "skipping this cutscene changes progress"));
}

TEST(BrokenLaws, ALineThatKeepsItsLock) {
    EXPECT_TRUE(is_noticed("local say = wend.say function wend.say(...) say(...) lock = wend.input.lock() end",
                           "control has not come back", 180));
}

TEST(BrokenLaws, AReplayOfOtherProgress) {
    TestedGame game;
    generate(game, 0);
    const std::string recording = outing_in(game, 10).second;
    game.write("main.lua", game.files.read("main.lua") + "wend.after(3, function() saved.unseen = 1 end)");
    EXPECT_THAT(game.replay(recording), HasSubstr("progress differs from the recording at tick"));
    (void)game.errors();
}

} // namespace
} // namespace wend::test

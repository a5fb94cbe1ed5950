#include "support/error_of.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_game.hpp"

#include <wend/game/progress/slots.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

std::string first_version() {
    return read_file(WEND_SOURCE_DIR "/tests/game/saves/version_1.save.json", "version_1.save.json");
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

/// The game that wrote the first version's save, about to load it.
void set_up(TestGame& game, const std::string& text = first_version(), std::string_view map = "maps/a/a.tmx") {
    game.map(room(20, 20),
             {start_at(10, 10), object("chest", "chest", 3, 3, 1, 1), object("friendly", "baker", 5, 5),
              object("item", "key", 7, 7, 0, 0, property("persistent", true)),
              object("rigid_body", "crate", 9, 3, 1, 1, property("persistent", true) + property("keeps_place", true))},
             map);
    game.start.storage = std::make_shared<PlayerStorage>(PlayerStorage::Contents{{"old.save.json", text}});
    game.start.load = "old";
}

void expect_all_of_it(TestGame& game) {
    EXPECT_EQ(
        game.show("wend.saved.name, wend.saved.sparse[7], wend.saved.far, wend.saved.raw == '\\xff', hero.x, hero.y"),
        "Zoë x inf true 100.5 120.0");
    EXPECT_EQ(game.show("wend.find('chest').state, wend.find('key'), wend.find('crate').x, wend.party.members[2].name"),
              "open nil 200.0 baker");
    EXPECT_EQ(
        game.show("wend.area.ground(8, 8), wend.inventory.money(), wend.inventory.equipped(wend.find('baker')).hand"),
        "wall 12 pin");
    EXPECT_EQ(game.world().entities.all().size(), 4U);
}

constexpr std::string_view items = "items = { pin = { slot = 'hand' } },";

TEST(SaveFiles, TheFirstVersionStillLoads) {
    TestGame game(items);
    set_up(game);
    expect_all_of_it(game);
}

TEST(SaveFiles, TheFirstVersionsRecruitsKeepTheirLevelsAndGear) {
    TestGame game(std::string(items) + "party = { { extends = 'friendly', name = 'mage', combat = { health = 6 } } }");
    set_up(game, read_file(WEND_SOURCE_DIR "/tests/game/saves/version_1_recruits.save.json", "the save"));
    game.map(room(20, 20), {start_at(10, 10), object("friendly", "monk", 3, 3, 0, 0, property("combat.health", 7))});
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(
            game.lua("for _, name in ipairs { 'rex', 'monk' } do local each = wend.find(name) "
                     "print(wend.party.has(each), wend.fighter(each).level, wend.inventory.equipped(each).hand) end"),
            "true\t2\tpin\nfalse\t2\tpin\n");
        EXPECT_EQ(game.show("wend.party.leader.name, wend.fighter(wend.find('mage')).health, wend.find('rex').speed, "
                            "wend.spawn('chest', { save_id = 'buried' }).state"),
                  "Zoë 2 44.0 open");
        game.lua("wend.save('new') wend.load('new')");
        game.play("1");
    }
}

TEST(SaveFiles, FollowAMapThatWasRenamedTwice) {
    TestGame game(std::string(items) +
                  "renamed_maps = { ['maps/a/a.tmx'] = 'maps/a/b.tmx', ['maps/a/b.tmx'] = 'maps/b/c.tmx' }");
    set_up(game, first_version(), "maps/b/c.tmx");
    expect_all_of_it(game);
    EXPECT_EQ(game.world().map().path, "maps/b/c.tmx");

    // A new map has taken the old path.
    game.lua("wend.save('new') wend.load('new') wend.warp('maps/a/a.tmx')");
    EXPECT_EQ(game.play("1").world().map().path, "maps/a/a.tmx");
}

TEST(SaveFiles, AnOlderOneIsMigratedOnce) {
    TestGame game("save_version = 2, migrate = function(saved, version, map) print(version, map) "
                  "saved.hero_name, saved.name = saved.name, nil return { map = map, at = 'start' } end");
    set_up(game);
    game.lua("wend.save('new') wend.load('new')");
    EXPECT_EQ(game.play("1").show("wend.saved.hero_name, wend.saved.name, hero.x"), "Zoë nil 160.0");
    EXPECT_EQ(game.printed, "1\tmaps/a/a.tmx\n");
}

TEST(SaveFiles, OneThatCannotBeReadIsNamedAndNeverLost) {
    const std::string good = first_version();
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "this save is damaged: the JSON is cut short"},
        {good.substr(0, good.size() / 2), "this save is damaged: the JSON is cut short"},
        {replaced(good, "200.0", "null"), "damaged: the x of maps/a/a.tmx:5 must be a number"},
        {"[1]", "this save is damaged: it does not have \"format\""},
        {replaced(good, "\"floor\": 0,\n  \"map\": \"maps/a/a.tmx\",\n  \"name\"", "\"map\": \"a\", \"name\""),
         "damaged: place.floor must be"},
        {replaced(good, "\"money\": 12", "\"money\": \"all\""),
         R"(damaged: wend.store("wend.inventory").money must be a whole number from 0, got "all")"},
        {replaced(good, "\"items\": {}", R"("items": [{"item": "pin", "count": -1}])"), "items[1].count must be"},
        {replaced(good, "\"items\": {}", R"("items": [null, {}])"), "items must be a list with no gaps"},
        {replaced(good, "\"hand\": \"pin\"", "\"hand\": []"), "worn.hand must be a string, got a table"},
        {replaced(good, "\"stores\": {", R"("stores": {"wend.quests": {"begun": [7]},)"), "begun[1] must be a table"},
        {replaced(good, "\"stores\": {", R"("stores": {"wend.fighters": {"party:hero": {}},)"), "got nothing"},
        {replaced(good, "\"version\": 1", "\"version\": 3"), "a newer version of Wend wrote this save"},
        {replaced(good, "\"game_version\": 1", "\"game_version\": 2"), "a newer version of the game wrote this save"},
    };
    for (const auto& [text, cause] : cases) {
        TestGame game;
        set_up(game, text);
        EXPECT_THAT(error_of([&] { return game.game().view(); }),
                    AllOf(testing::StartsWith("old.save.json:"), HasSubstr(cause)));
        EXPECT_EQ(game.start.storage->read("old.save.json"), text);

        game.start.load.clear();
        game.lua("wend.save('old')");
        EXPECT_THAT(game.play("1").errors(), HasSubstr("it is kept as old.save.json.kept"));
        EXPECT_EQ(game.start.storage->read("old.save.json.kept"), text);
    }
}

/// Saves in another process, which is killed after some microseconds, or by the system once it has written some bytes.
/// Says whether it was killed.
bool save_until_killed(const std::filesystem::path& folder, const SaveFile& save, std::optional<unsigned> delay,
                       rlim_t bytes) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit size{bytes, bytes}, no_core{0, 0};
        setrlimit(RLIMIT_FSIZE, &size);
        setrlimit(RLIMIT_CORE, &no_core);
        Log log;
        PlayerStorage storage(folder);
        do
            write_slot(storage, "one", save, log);
        while (delay);
        _exit(0);
    }
    if (delay) {
        usleep(*delay);
        kill(child, SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

TEST(SaveFiles, AProcessKilledAtAnyPointLeavesTheOldSaveOrTheNew) {
    const ScratchFolder folder;
    SaveFile save = parse_save(first_version(), "one");
    save.saved.set("padding", std::string(20'000, 'x'));
    const auto round_in_slot = [&] {
        PlayerStorage storage(folder.path);
        EXPECT_EQ(list_slots(storage, 1).size(), 1U);
        return read_slot(storage, "one", 1).ticks_played;
    };
    save.ticks_played = 0;
    ASSERT_FALSE(save_until_killed(folder.path, save, {}, RLIM_INFINITY));
    save.ticks_played = 1;
    for (rlim_t bytes = 0; bytes < 21'000; bytes += 499) {
        ASSERT_TRUE(save_until_killed(folder.path, save, {}, bytes));
        ASSERT_EQ(round_in_slot(), 0);
    }
    for (unsigned delay = 0; delay < 30'000; delay += 500) {
        const std::int64_t old = round_in_slot();
        ++save.ticks_played;
        ASSERT_TRUE(save_until_killed(folder.path, save, delay, RLIM_INFINITY));
        ASSERT_THAT(round_in_slot(), testing::AnyOf(old, save.ticks_played));
    }
    ASSERT_FALSE(save_until_killed(folder.path, save, {}, RLIM_INFINITY));
    EXPECT_EQ(round_in_slot(), save.ticks_played);
}

TEST(PlayerStorage, ItsFirstReadsAnswerAReplayAlike) {
    const ScratchFolder folder;
    for (const char* name : {"a.x", "b.x", "c.x", "unread"})
        folder.write(name, name);
    const auto use = [](PlayerStorage& storage) {
        storage.write("b.x", "new");
        std::string seen = storage.read("a.x").value_or("none") + storage.read("absent").value_or("none");
        storage.write("a.x", "later");
        for (const std::string& name : storage.list(".x"))
            seen += ' ' + storage.read(name).value_or("none");
        return seen;
    };
    PlayerStorage real(folder.path);
    EXPECT_EQ(use(real), "a.xnone later new c.x");
    EXPECT_EQ(real.first_reads(), (PlayerStorage::Contents{{"a.x", "a.x"}, {"c.x", "c.x"}}));
    PlayerStorage replay(real.first_reads());
    EXPECT_EQ(use(replay), "a.xnone later new c.x");
    EXPECT_EQ(read_file(folder.path / "a.x", "a.x"), "later");
}

} // namespace
} // namespace wend::test

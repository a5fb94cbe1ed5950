#include "support/error_of.hpp"
#include "support/test_game.hpp"

#include <wend/formats/save_file.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

constexpr std::string_view tables = R"(
local odd = { 0, -1, math.maxinteger, math.mininteger, 0.0, -0.0, 1.0, 1e300, 5e-324, 2^63, 1 / 3, math.huge, -math.huge,
              true, false, "", "1", "$pairs", "$bytes", "$number", "\0", "\xff", "\xed\xa0\x80", "Zoë\"]]\\\n", "null" }
local function scalar()
  local kind = math.random(4)
  if kind == 1 then return math.random(0) end
  if kind == 2 then return (math.random() - 0.5) * 2.0 ^ math.random(-300, 300) end
  if kind == 3 then return string.char(math.random(0, 255), math.random(0, 255)) end
  return odd[math.random(#odd)]
end
function make(depth)
  if depth == 0 or math.random(3) == 1 then return math.random(20) == 1 and 0 / 0 or scalar() end
  local made, shape = {}, math.random(4)
  for i = 1, math.random(0, 6) do
    made[shape == 1 and i or shape == 2 and "key" .. i or shape == 3 and math.random(-1, 7) or scalar()] = make(depth - 1)
  end
  return made
end
function spell(value)
  if type(value) ~= "table" then return ("%q"):format(value) end
  local parts = {}
  for key, field in pairs(value) do parts[#parts + 1] = spell(key) .. "=" .. spell(field) end
  return "{" .. table.concat(parts, ",") .. "}"
end)";

TEST(SaveData, RandomTablesComeBackExactly) {
    TestGame game;
    game.write("main.lua", std::string(tables));
    for (int round = 0; round < 10; ++round) {
        game.lua("for i = 1, 30 do wend.saved[i] = make(4) end wend.store('mine').all = make(4)");
        const std::string before = game.show("spell(wend.saved), spell(wend.store('mine'))");
        ASSERT_GT(before.size(), 2000U);
        game.lua("wend.save('one') wend.load('one') stray = true");
        ASSERT_EQ(game.play("1").show("stray"), "nil");
        ASSERT_EQ(game.show("spell(wend.saved), spell(wend.store('mine'))"), before);
    }
}

TEST(SaveData, WhatIsNotDataIsNamedByItsPathAndTheOldSaveStays) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"wend.saved.a = { 1, { ['b c'] = print } }",
         "wend.saved.a[2][\"b c\"] is a function, and a save holds only data"},
        {"wend.saved.a = { b = {} } wend.saved.a.b.c = wend.saved.a",
         "wend.saved.a.b.c is wend.saved.a again, and a save cannot hold a cycle"},
        {"wend.store('mine').who = hero", "wend.store(\"mine\").who is an entity; keep its name or save_id instead"},
        {"wend.saved.a = { [{}] = 1 }", "wend.saved.a has a key that is no string, number or boolean"},
        {"for _ = 1, 70 do wend.saved.a = { wend.saved.a } end", "wend.saved.a nests more than 64 deep"},
        {"wend.saved.a = ('x'):rep(1 << 20) for _ = 1, 50 do wend.saved.a = { wend.saved.a, wend.saved.a } end",
         "the save would be over 32 MiB, and its largest part is wend.saved.a"},
        {"wend.saved.a = ('x'):rep(31 << 20) wend.store('mine').b = { ('x'):rep(2 << 20), 1 }",
         "the save would be over 32 MiB, and its largest part is wend.saved.a"},
        {"wend.saved = 3", "wend.saved must be a table, got a number"},
    };
    for (const auto& [script, cause] : cases) {
        TestGame game;
        game.lua("wend.save('one')");
        const auto old = game.play("1").game().play().start.storage->read("one.save.json");
        game.lua(script + " wend.on('after_save', print) wend.save('one')");
        EXPECT_EQ(game.play("1").errors(), "script.lua:1: cannot save \"one\": " + cause + '\n');
        EXPECT_EQ(game.printed, "one\tfalse\n");
        EXPECT_EQ(game.game().play().start.storage->read("one.save.json"), old);
    }
}

TEST(SaveData, ThatOutgrowsTheLimitOnlyAsTextIsNamedToo) {
    SaveFile save{.saved = Value::Table{{"a", 1}, {"picture", std::string(SaveFile::most_bytes / 6, '\1')}, {"z", 1}}};
    EXPECT_EQ(error_of([&] { return save_text(save); }),
              "the save would be over 32 MiB, and its largest part is wend.saved.picture");
}

TEST(SaveData, TheDeepestTableThatSavesAlsoLoads) {
    TestGame game;
    game.lua(
        "for _ = 1, 63 do wend.saved.a = { [false] = wend.saved.a or '\\xff' } end wend.save('one') wend.load('one')");
    EXPECT_EQ(game.play("1").show("wend.loaded"), "one");
}

} // namespace
} // namespace wend::test

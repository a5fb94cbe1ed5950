#include <support/test_game.hpp>
#include <wend/script/schema/entity_fields.hpp>
#include <wend/workshop/check/check.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

std::vector<std::string> mistakes_in(const TestGame& game) {
    std::vector<std::string> lines;
    for (const Finding& finding : check_game(game.files).findings)
        lines.push_back(finding.to_string());
    return lines;
}

std::vector<std::string> texts_of(const TestGame& game) {
    std::vector<std::string> texts;
    for (const TranslatableText& text : check_game(game.files).texts)
        texts.push_back(text.original);
    return texts;
}

constexpr std::string_view shrine = R"(return { fields = {
  gives = { type = "item" },
  odds = { type = "share", default = 0.5 },
  uses = { type = "integer", min = 1, max = 9 },
  says = { type = "text", default = "It hums." },
  chime = { type = "file" },
} })";

TEST(Schema, HoldsAValueAgainstWhatItsAnnotationSays) {
    TestGame game("items = { key = {} }, elements = { 'fire' }, combat = { stats = { luck = 1 } }");
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"1.5", "Share", "x must be a number from 0 to 1, got 1.5"},
        {"0/0", "Amount", "x must be a number from 0, got "},
        {"2e9", "Amount", "x must be from 0 to 1000000000, got "},
        {"2.0", "Count", "nil"},
        {"2.5", "integer", "x must be a whole number, got 2.5"},
        {"'kye'", "ItemName", R"(x: no item "kye"; did you mean "key"?)"},
        {"{ 'key', 5 }", "ItemName[]", "x[2] must be a string, got 5"},
        {"{ a = 'key' }", "ItemName[]", R"(x must be a list, but has the key "a")"},
        {"5", "SkillName|Skill", "x must be a string or a table, got 5"},
        {"{ target = 'alies' }", "SkillName|Skill", R"(x.target: no target "alies"; did you mean "allies"?)"},
        {"{ luck = 2, weapon = false, takes = { fire = -1 } }", "Combat", "nil"},
        {"{ lukc = 2 }", "Combat", R"(x: no key "lukc"; did you mean "luck"?)"},
        {"{ phases = { { sight = 9 } } }", "Ai", "x.phases[1].below must be a number from 0 to 1, got nothing"},
        {"{ calm = 'flee' }", "Ai", R"(x.calm: "flee" needs a target)"},
        {"{ loot = { {} } }", "Combat", "x.loot[1]: it needs either an `item` or a `prefab`"},
        {"{ 'door', flee = 1 }", "Encounter", R"(x[1]: the prefab "door" has no `combat`)"},
        {"{ tint = 'red' }", "Status", "x.tint"},
        {"{ anything = print }", "Item", "nil"},
    };
    for (const auto& [value, type, said] : cases)
        EXPECT_THAT(game.show(fmt::format("wend._mistake({}, '{}', 'x')", value, type)), testing::StartsWith(said));
}

TEST(Schema, RefusesDataThatHoldsItself) {
    TestGame game;
    game.lua("local phase = { 1, below = 1 } phase.phases = { phase } hero.ai = { phases = { phase } }");
    EXPECT_THAT(game.errors(), HasSubstr("holds itself"));
}

TEST(Schema, KnowsEveryTypeThatAGamesDataCanReach) {
    TestGame game;
    Types& types = game.game().play().scripts.api.types;
    std::set<const ValueType*> seen;
    std::vector<const ValueType*> next = {&types.of("Settings"), &types.of("Entity"), &types.of("_Stores"),
                                          &types.of("_Kept")};
    while (!next.empty()) {
        const ValueType* type = next.back();
        next.pop_back();
        if (!seen.insert(type).second)
            continue;
        EXPECT_NE(type->kind, ValueType::object) << type->name << " is mentioned and never declared";
        next.insert(next.end(), type->parts.begin(), type->parts.end());
        for (const TypeField* field : type->all_fields()) {
            next.push_back(field->type);
            EXPECT_NO_THROW((void)field->fallback()) << field->description;
        }
    }
    EXPECT_TRUE(seen.contains(&types.of("Swing")));
}

TEST(Schema, OneDeclarationServesPlayAndTheCheck) {
    TestGame game("items = { key = {} }");
    game.write("prefabs/shrine.lua", std::string(shrine));
    game.map(room(5, 5), {start_at(0.5, 0.5), object("shrine", "a", 1, 1, 0, 0, property("gives", "kye")),
                          object("shrine", "b", 2, 1, 0, 0, property("uses", 10)),
                          object("shrine", "c", 3, 1, 0, 0, property("chime", "bell.wav")),
                          object("shrine", "d", 4, 1, 0, 0, property("gives", "key") + property("says", "Kneel."))});
    const auto misnamed = HasSubstr(R"(object 2 "a": gives: no item "kye"; did you mean "key"?)");
    const auto too_many = HasSubstr(R"(object 3 "b": uses must be a whole number from 1 to 9, got 10)");
    EXPECT_THAT(mistakes_in(game), ElementsAre(misnamed, too_many, HasSubstr("maps/a/bell.wav: no such file")));
    EXPECT_THAT(texts_of(game), UnorderedElementsAre("It hums.", "Kneel.", "key"));

    EXPECT_EQ(game.show("wend.find('d').gives, wend.find('a').odds"), "key 0.5");
    EXPECT_THAT(game.errors(), testing::AllOf(misnamed, too_many));
    game.lua("\nwend.spawn('shrine', { gives = 'sword' })");
    EXPECT_THAT(game.errors(), HasSubstr(R"(script.lua:2: gives: no item "sword")"));
}

TEST(Schema, OffersTheFieldsOfTheLibrarysComponentsWithTheirDefaultsAndChoices) {
    TestGame game("skills = { bite = {} }");
    game.write("prefabs/rat.lua", "return { extends = 'enemy', ai = {}, combat = { health = 3 } }");
    Scripts& scripts = game.game().play().scripts;
    std::map<std::string, SettableField> fields;
    for (const SettableField& each : settable_fields(scripts, scripts.prefabs.get("rat")->data))
        fields.emplace(each.name, each);
    EXPECT_EQ(fields.at("combat.health").fallback, Value(3));
    EXPECT_EQ(fields.at("ai.sight").fallback, Value(80));
    EXPECT_EQ(fields.at("ai.alert").fallback, Value("chase"));
    EXPECT_EQ(form_of(fields.at("combat.weapon").type), Form::choice);
    EXPECT_THAT(scripts.validator.choices_of(*fields.at("combat.weapon").type.strings()),
                ElementsAre("attack", "bite"));
}

TEST(Schema, ChecksWhatAMapSaysOfAComponent) {
    TestGame game;
    game.write("prefabs/rat.lua", "return { extends = 'enemy', ai = {} }");
    game.map(room(5, 5), {start_at(0.5, 0.5), object("rat", "", 3, 3, 0, 0, property("ai.alert", "chsae"))});
    EXPECT_THAT(mistakes_in(game), ElementsAre(HasSubstr(R"(object 2: ai.alert: no behaviour "chsae")")));
}

TEST(Schema, TheCheckLooksForEachFileThatDataNames) {
    TestGame game("skills = { zap = { sound = 'fw' .. string.lower('OOSH.wav') }, hum = { sound = 'hum.wav' } }");
    EXPECT_THAT(mistakes_in(game),
                IsSupersetOf({HasSubstr("fwoosh.wav: no such file"), HasSubstr("hum.wav: no such file")}));
}

TEST(Schema, AKeyIsASlipOnlyWhereItCouldBeMeantForAnother) {
    TestGame game(R"(spells = { zap = {} }, parts = { wheel = 2 }, titles = { "Sir" }, zoom = 1, zooms = 3,
      items = { key = { prise = 3, price_tag = 1 }, gem = { price = 1, prize = true } })");
    EXPECT_EQ(game.show("wend.settings.parts.wheel"), "2");
    EXPECT_THAT(
        mistakes_in(game),
        ElementsAre(R"(game.lua:2: warning: items.key: the engine reads no key "prise"; did you mean "price"?)"));
}

TEST(Schema, ChecksTheNamesOfActionsAndFonts) {
    EXPECT_THAT(mistakes_in(TestGame("skip_action = 'cancle', theme = { font = 'headng' }")),
                UnorderedElementsAre(HasSubstr(R"(did you mean "cancel"?)"), HasSubstr(R"(no font "headng")")));
}

TEST(Schema, OneMistakeBringsNoFalseOnes) {
    TestGame game("view = { width = 320, height = 180 }, items = { key = {} }");
    game.write("prefabs/box.lua", "return { fields = { gives = { type = 'item', default = 'key' },\n"
                                  "odds = { type = 'share', default = 50 } } }")
        .write("main.lua", "wend.inventory.add('key')");
    game.map(room(5, 5), {start_at(0.5, 0.5), object("box", "", 3, 3, 0, 0, property("odds", 0.5))});
    EXPECT_THAT(mistakes_in(game),
                ElementsAre(HasSubstr("view must be"), HasSubstr("prefabs/box.lua:2: odds must be")));
}

TEST(Schema, ListsTheTextsOfMenusSpawnsAndChoices) {
    TestGame game("items = { ring = { name = 'Ring', slot = 'hand' } }");
    game.write("prefabs/mask.lua", "return { fields = { mood = { type = 'text', choices = { 'Glad', 'Sad' } } } }")
        .write("main.lua", "wend.menus.add('pause', { name = 'credits', text = 'Credits', action = print })\n"
                           "wend.spawn('friendly', { name = 'ada', display_name = 'Ada' })");
    EXPECT_THAT(texts_of(game), UnorderedElementsAre("Ring", "Hand", "Hero", "Glad", "Sad", "Credits", "Ada"));
}

TEST(Schema, PrefabsMayNameEachOtherAndThemselves) {
    TestGame game;
    for (int number = 0; number < 300; ++number)
        game.write(
            fmt::format("prefabs/rat{}.lua", number),
            fmt::format("return {{ extends = 'enemy', combat = {{}}, battle = 'rat{}' }}", std::min(number + 1, 299)));
    EXPECT_EQ(game.show("wend.prefab('rat0').battle"), "rat1");
}

TEST(Schema, ListsEveryTextThatPlayTranslates) {
    TestGame game(R"(title = "Moor", title_screen = true, actions = { hold_shield = { keys = { "Q" } } },
      hero = { extends = "playable", display_name = "Wren" },
      items = { ring = { slot = "left_hand", effect = { name = "Glow", heals = 1 } } },
      quests = { home = { stages = { "Walk.", { name = "knock", text = "Knock." } } } },
      skills = { fire_ball = { description = "Hot." } }, statuses = { sleep = { name = "Asleep" } },
      battles = { cave = { "giant_bat", "rat" } })");
    game.write("prefabs/giant_bat.lua", "return { extends = 'enemy', combat = {} }")
        .write("prefabs/rat.lua", "return { combat = { weapon = { name = 'Nibble' } }, display_name = 'Old rat' }")
        .write("main.lua", "wend.shop { 'ring', title = 'Wares' } wend.ask('Well?', { 'Yes' }, { name = 'Ada' })");
    EXPECT_THAT(texts_of(game), UnorderedElementsAre("Moor", "Hold shield", "Wren", "ring", "Left hand", "Glow", "home",
                                                     "Walk.", "Knock.", "Fire ball", "Hot.", "Asleep", "Giant bat",
                                                     "Nibble", "Old rat", "Wares", "Well?", "Yes", "Ada"));
    EXPECT_THAT(mistakes_in(game), IsEmpty());
}

TEST(Schema, AGameListsTheTextsThatPassThroughItsVariables) {
    TestGame game("hints = wend.on('check', function(_, list) list('Try the well.') end) and nil");
    EXPECT_THAT(texts_of(game), IsSupersetOf({"Try the well."}));
}

TEST(Schema, ChecksTheNamesThatAScriptGivesToAFunction) {
    TestGame game("battles = { cave = { 'rat' } }, items = { key = {} }");
    game.write("prefabs/rat.lua", "return { combat = {} }")
        .write("main.lua", "wend.battle('cavv')\nwend.shop { 'kye' }\nwend.battle('rat') wend.spawn('rat')");
    EXPECT_THAT(mistakes_in(game), ElementsAre(HasSubstr(R"(main.lua:1: no battle or prefab "cavv")"),
                                               HasSubstr(R"(main.lua:2: no item "kye")")));
}

} // namespace
} // namespace wend::test

#include <support/scratch_folder.hpp>
#include <support/test_game.hpp>
#include <wend/workshop/reference/catalogue.hpp>
#include <wend/workshop/reference/completion.hpp>

#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

namespace wend::test {
namespace {

using testing::HasSubstr;

/// The names reachable from the `wend` table that the catalogue lacks.
std::vector<std::string> undeclared_names(TestGame& game) {
    const Catalogue catalogue = gather_catalogue();
    std::string declared;
    for (const auto& [prefix, topics] : {std::pair("", &catalogue.modules), std::pair("wend.", &catalogue.classes)}) {
        for (const auto& [name, topic] : *topics) {
            for (const Member& member : topic.members)
                declared += fmt::format("['{}{}.{}'] = true, ", prefix, name, member.declaration.name);
        }
    }
    std::istringstream printed(game.lua("local declared = { " + declared + R"( }
        local function visit(path, value)
          if declared[path] then return end
          if type(value) ~= "table" then return print(path) end
          for key, inner in pairs(value) do
            if not tostring(key):find("^_") then visit(path .. "." .. key, inner) end
          end
        end
        visit("wend", wend))"));
    return {std::istream_iterator<std::string>(printed), {}};
}

TEST(Reference, HasEveryPublicName) {
    TestGame game;
    EXPECT_THAT(undeclared_names(game), testing::IsEmpty());
    game.lua("wend.party.stray = print");
    EXPECT_THAT(undeclared_names(game), testing::Contains("wend.party.stray"));
}

TEST(Reference, SaysSomethingOfEachName) {
    const Catalogue catalogue = gather_catalogue();
    for (const auto* topics : {&catalogue.modules, &catalogue.classes, &catalogue.components, &catalogue.prefabs}) {
        for (const auto& [name, topic] : *topics) {
            for (const Member& member : topic.members)
                EXPECT_NE(member.declaration.description, "") << name << '.' << member.declaration.name;
        }
    }
}

TEST(Reference, IsUpToDate) {
    const Files written(WEND_SOURCE_DIR "/docs/reference");
    const Pages pages = make_reference(gather_catalogue());
    EXPECT_EQ(written.list(""), keys_of(pages));
    for (const auto& [path, text] : pages)
        EXPECT_TRUE(written.read(path) == text) << path << " is stale; run `wend stubs docs/reference --markdown`";
}

TEST(Reference, GivesDefaults) {
    EXPECT_THAT(make_reference(gather_catalogue()).at("components.md"), HasSubstr("| `speed` | `number` | `90` |"));
}

TEST(Stubs, AreLuaAndDeclareEachFunctionOnce) {
    const Pages stubs = make_stubs(gather_catalogue());
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    std::multiset<std::string> functions;
    for (const auto& [path, text] : stubs) {
        EXPECT_EQ(luaL_loadstring(lua.get(), text.c_str()), LUA_OK) << path << ": " << lua_tostring(lua.get(), -1);
        lua_settop(lua.get(), 0);
        for (const Declaration& each : annotated_declarations(path, text)) {
            if (each.is_function())
                functions.insert(each.name);
        }
    }
    for (const char* name : {"wend.find", "wend.after", "Entity:move", "Handle:cancel"})
        EXPECT_TRUE(functions.contains(name)) << name;
    for (const std::string& name : functions)
        EXPECT_EQ(functions.count(name), 1U) << name;
}

TEST(Completion, KeepsAGamesOwnSettingsAndDropsOldStubs) {
    const ScratchFolder game;
    set_up_completion(game.path);
    EXPECT_THAT(Files(game.path).read(".luarc.json"), HasSubstr(".wend/stubs"));
    game.write(".luarc.json", "{}");
    game.write(".wend/stubs/library/wend/gone.lua", "");
    set_up_completion(game.path);
    EXPECT_EQ(Files(game.path).read(".luarc.json"), "{}");
    EXPECT_FALSE(Files(game.path).exists(".wend/stubs/library/wend/gone.lua"));
    EXPECT_TRUE(Files(game.path).exists(".wend/stubs/engine/wend.lua"));
}

} // namespace
} // namespace wend::test

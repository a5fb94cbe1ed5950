#pragma once

#include <wend/formats/input_file.hpp>
#include <wend/game/game.hpp>
#include <wend/world/placement.hpp>

#include <gtest/gtest.h>

#include <utility>

namespace wend::test {

/// A map object. Its place and size are in tiles of 16 px; `inside` is its XML, as from `property`.
inline std::string object(std::string_view class_name, std::string_view name, double x, double y, double width = 0,
                          double height = 0, std::string_view properties = "", std::string_view inside = "") {
    return fmt::format(R"(type="{}" name="{}" x="{}" y="{}" width="{}" height="{}"><properties>{}</properties>{})",
                       class_name, name, x * 16, y * 16, width * 16, height * 16, properties, inside);
}

inline std::string property(std::string_view name, const Value& value) {
    const char* type = value.is_string() ? "string" : value.is_bool() ? "bool" : value.is_integer() ? "int" : "float";
    return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type,
                       value.is_string() ? value.as_string() : value.describe());
}

inline std::string start_at(double x, double y) {
    return object("spawn", "start", x, y);
}

using Rows = std::vector<std::string>;

inline Rows room(int width, int height) {
    return Rows(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), '.'));
}

/// A game in memory, with rooms drawn in text: `.` plain, `#` wall, `O` pit, `g` grass, `r` rock, `i` ice, `w` water,
/// `v` a ledge, and a space for no tile. It starts at "start" in maps/a/a.tmx, and begins when it is first used.
/// Any error that a test does not take with `errors` fails the test.
class TestGame {
public:
    /// `settings` are more keys for game.lua.
    explicit TestGame(std::string_view settings = "") {
        write("game.lua",
              fmt::format(R"(return {{ start = {{ map = "maps/a/a.tmx", at = "start" }}, {} }})", settings));
        std::string tiles;
        int id = 0;
        for (const char* ground : {"plain", "wall", "pit", "grass", "rock", "ice", "water", "ledge"})
            tiles +=
                fmt::format(R"(<tile id="{}"><properties>{}</properties></tile>)", id++, property("ground", ground));
        write("maps/tiles.tsx", R"(<tileset name="tiles" tilewidth="16" tileheight="16">)"
                                R"(<image source="../wend/art/hero.png"/>)" +
                                    tiles + "</tileset>");
        map(room(20, 20), {start_at(10, 10)});
        log.listener = [this](const LogLine& line) {
            if (line.level == LogLevel::print)
                printed += line.text + '\n';
            if (line.level == LogLevel::error || line.level == LogLevel::warning)
                complaints += line.to_string() + '\n';
        };
    }
    TestGame(const TestGame&) = delete;
    TestGame& operator=(const TestGame&) = delete;
    ~TestGame() { EXPECT_EQ(complaints, ""); }

    TestGame& write(std::string_view path, std::string text) {
        (running ? running->files : files).overlay(path, std::move(text));
        return *this;
    }

    /// A tile layer's XML, for the `more` of `map`.
    static std::string layer(std::string_view name, const Rows& rows, std::string_view properties = "") {
        std::vector<std::size_t> gids;
        for (const std::string& row : rows) {
            for (const char glyph : row)
                gids.push_back(std::string_view(" .#Ogriwv").find(glyph));
        }
        return fmt::format(R"(<layer name="{}" width="{}" height="{}"><properties>{}</properties>)"
                           R"(<data encoding="csv">{}</data></layer>)",
                           name, rows[0].size(), rows.size(), properties, fmt::join(gids, ","));
    }

    /// Objects get the ids 1, 2 and so on. `more` is XML for further layers, or the map's properties.
    TestGame& map(const Rows& rows, const std::vector<std::string>& objects, std::string_view path = "maps/a/a.tmx",
                  std::string_view more = "") {
        std::string xml;
        int id = 0;
        for (const std::string& each : objects)
            xml += fmt::format("\n<object id=\"{}\" {}</object>", ++id, each);
        return write(path, fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" )"
                                       R"(tileheight="16"><tileset firstgid="1" source="../tiles.tsx"/>{}{})"
                                       R"(<objectgroup name="things">{}</objectgroup></map>)",
                                       rows[0].size(), rows.size(), layer("ground", rows), more, xml));
    }

    Game& game() {
        if (!running)
            running = std::make_unique<Game>(files, log, start);
        return *running;
    }
    World& world() { return game().play().world; }
    Entity entity(std::string_view name = "hero") { return world().find(name); }
    Box box(std::string_view name = "hero") {
        if (!entity(name))
            throw std::runtime_error(fmt::format("no entity is named {}", name));
        return box_of(entity(name));
    }

    /// Plays lines of an input file, with commas for line ends: "30 right, 1 confirm, 10".
    TestGame& play(std::string steps) {
        std::replace(steps.begin(), steps.end(), ',', '\n');
        for (const InputRun& run : parse_input_file(steps, "steps", world().controls.action_names())) {
            for (int tick = 0; tick < run.ticks; ++tick) {
                game().tick(run.input);
                if (after_tick)
                    after_tick();
            }
        }
        return *this;
    }

    /// Starts Lua as main.lua would run, with `hero` set, and returns what it printed before it first waited.
    std::string lua(std::string_view source) {
        Scripts& scripts = game().play().scripts;
        const std::size_t before = printed.size();
        const StackGuard guard(scripts.lua());
        write("script.lua", "local hero = wend.find('hero') " + std::string(source));
        scripts.sandbox.load(scripts.lua(), "script.lua");
        scripts.tasks.start(scripts.lua(), {scripts.lua()}, {.owner = Owner::game});
        return printed.substr(before);
    }

    /// Lua expressions as `print` shows them, with spaces between.
    std::string show(std::string_view expressions) {
        const std::size_t before = (game(), printed.size());
        std::string text = lua(fmt::format("print({})", expressions));
        printed.resize(before);
        std::replace(text.begin(), text.end(), '\t', ' ');
        return text.substr(0, text.size() - 1);
    }

    /// The errors and warnings since it was last called.
    std::string errors() { return std::exchange(complaints, ""); }

    Files files;
    Log log;
    Start start;
    std::string printed;
    std::function<void()> after_tick;

private:
    std::string complaints;
    std::unique_ptr<Game> running;
};

} // namespace wend::test

#include <wend/cli/run.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/input_file.hpp>
#include <wend/game/locate.hpp>
#include <wend/game/trace.hpp>
#include <wend/platform/picture.hpp>
#include <wend/platform/player.hpp>
#include <wend/platform/user_folder.hpp>

#include <fstream>
#include <random>
#include <sstream>

namespace wend {
namespace {

/// "12.5,40" is a place in pixels, and anything else an object's name.
Value place_named(const std::string& text) {
    std::istringstream stream(text);
    double x = 0, y = 0;
    char comma = 0;
    if (stream >> x >> comma >> y && comma == ',' && stream.eof())
        return Value::Table{{"x", x}, {"y", y}};
    return text.empty() ? Value() : Value(text);
}

Start start_of(const LocatedGame& located, const RunOptions& options) {
    Start start = located.start;
    // A run that can be repeated is; a player gets new luck each time.
    const bool repeats = options.headless || !options.input.empty();
    start.seed = options.seed ? *options.seed : repeats ? 0 : std::random_device()();
    start.map = options.map.empty() ? start.map : options.map;
    start.at = place_named(options.at);
    start.zoom = options.zoom;
    start.load = options.load;
    start.language = options.language;
    if (!options.saves.empty())
        start.storage = std::make_shared<PlayerStorage>(native_path(options.saves));
    else if (!options.headless)
        start.storage = std::make_shared<PlayerStorage>(user_folder(located.files, start));
    return start;
}

/// Feeds a game its input, and writes its trace.
class Driver {
public:
    Driver(Game& of_game, const RunOptions& with_options) : game(of_game), options(with_options) {
        if (!options.input.empty()) {
            runs = parse_input_file(read_file(native_path(options.input), options.input), options.input,
                                    game.play().world.controls.action_names());
        }
        if (!options.trace.empty())
            trace.open(native_path(options.trace), std::ios::binary);
        check_trace();
    }

    /// Plays one tick, with the file's input while it lasts. False once the run is over.
    bool tick(const Input& live) {
        while (next < runs.size() && runs[next].ticks == 0)
            ++next;
        const bool has_script = next < runs.size();
        if (game.has_quit() || (options.ticks ? played == *options.ticks : options.headless && !has_script))
            return false;
        game.tick(has_script ? runs[next].input : live);
        ++played;
        if (has_script)
            --runs[next].ticks;
        if (trace.is_open())
            trace << trace_line(game) << '\n';
        return true;
    }

    void check_trace() {
        if (!options.trace.empty() && (!trace.is_open() || !trace.flush()))
            fail_at({options.trace}, "cannot write it: {}", std::generic_category().message(errno));
    }

private:
    Game& game;
    const RunOptions& options;
    std::vector<InputRun> runs;
    std::size_t next = 0;
    std::int64_t played = 0;
    std::ofstream trace;
};

} // namespace

int run_command(const RunOptions& options) {
    Log log;
    log.listener = write_to_terminal;
    const LocatedGame located = locate_game(options.game);
    Game game(located.files, log, start_of(located, options));
    Driver driver(game, options);
    if (options.headless) {
        while (driver.tick({})) {
        }
    } else {
        Player player(game);
        if (options.has_workbench)
            player.workbench.emplace(game);
        while (player.frame([&](const Input& live) { return driver.tick(live); })) {
        }
    }
    driver.check_trace();
    if (!options.screenshot.empty()) {
        DrawList list;
        game.draw(list, {game.view()});
        write_png(native_path(options.screenshot),
                  draw_picture(list, game.play().stage.images, game.view(), game.files, log));
    }
    return options.headless && log.error_count() > 0 ? 1 : 0;
}

} // namespace wend

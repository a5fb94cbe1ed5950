#include <wend/game/replay.hpp>

namespace wend {

Start start_of(const RecordingHeader& header, Start start) {
    start.seed = header.seed;
    start.map = start.is_bare_map ? start.map : header.map;
    start.at = header.at;
    start.zoom = header.zoom;
    start.scenario = header.scenario;
    start.load = header.load;
    start.language = header.language;
    start.skips_title = header.skips_title;
    start.storage = std::make_shared<PlayerStorage>(header.stored);
    return start;
}

Replayed replay(const Files& files, Log& log, const Start& start, std::string_view text, const std::string& name) {
    const std::optional<RecordingHeader> header = parse_recording_header(text, name);
    if (!header)
        fail_at({name}, "it is not a recording; make one with `wend run --record`");
    if (!header->test_file.empty())
        fail_at({name}, "it needs the test that made it, so only `wend run --input` can replay it");
    Game game(files, log, start_of(*header, start));
    std::int64_t ticks = 0;
    for (const InputRun& run : parse_input_file(text, name, game.play().world.controls.action_names())) {
        for (int count = 0; count < run.ticks; ++count, ++ticks)
            game.tick(run.input);
        if (run.hash && *run.hash != game.hash())
            fail_at({name}, "play differs from the recording at tick {}", ticks);
    }
    return {ticks, game.hash()};
}

} // namespace wend

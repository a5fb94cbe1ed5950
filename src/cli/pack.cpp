#include <wend/cli/pack.hpp>

#include <wend/base/path.hpp>
#include <wend/cli/progress.hpp>
#include <wend/game/locate.hpp>
#include <wend/platform/own_folder.hpp>
#include <wend/workshop/pack/pack.hpp>
#include <wend/workshop/pack/runtimes.hpp>

namespace wend {

int pack_command(const PackCommandOptions& options) {
    const LocatedGame game = locate_game(options.game);
    if (!game.start.map.empty())
        fail_at({options.game}, "this is a map; name the folder of a game");
    PackOptions how{native_path(options.output), options.target, find_runtime(options.target, own_folder())};
    Progress progress;
    how.check.progress = [&](std::size_t done, std::size_t total) {
        progress.show(fmt::format("Checking area {} of {}", done + 1, total));
    };
    const PackReport report = pack_game(game.files.root(), how);
    progress.clear();

    for (const Finding& finding : report.findings)
        fmt::print(stderr, "{}\n", finding.to_string());
    if (report.entry.empty())
        fail("Nothing was packed, because of the errors above.");
    fmt::print("Packed {} files and the {} runtime into {} ({:.1f} MB). ", report.game_files, options.target,
               options.output, static_cast<double>(report.bytes) / 1e6);
    if (options.target == "web")
        fmt::print("To try it: python3 -m http.server --bind 127.0.0.1 --directory {}\n", shell_word(options.output));
    else
        fmt::print("Players start \"{}\".\n", report.entry);
    return 0;
}

} // namespace wend

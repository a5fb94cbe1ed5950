#include <wend/cli/stubs.hpp>

#include <wend/base/path.hpp>
#include <wend/game/game.hpp>
#include <wend/game/locate.hpp>
#include <wend/workshop/reference/completion.hpp>
#include <wend/workshop/tiled_project.hpp>

namespace wend {

int stubs_command(const StubsOptions& options) {
    if (!options.folder.empty()) {
        const Catalogue catalogue = gather_catalogue();
        write_pages(native_path(options.folder), options.markdown ? make_reference(catalogue) : make_stubs(catalogue));
        return 0;
    }
    const Files files = with_library_art(locate_game(".").files);
    set_up_completion(files.root());
    Log log;
    log.listener = write_to_terminal;
    Play play(files, log, {});
    for (const std::string& path : files.list("", false)) {
        if (extension_of(path) == ".tiled-project")
            write_file(files.root() / native_path(path), tiled_project(play.scripts, path));
    }
    return log.error_count() > 0 ? 1 : 0;
}

} // namespace wend

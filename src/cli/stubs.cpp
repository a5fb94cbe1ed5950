#include <wend/cli/stubs.hpp>

#include <wend/base/path.hpp>
#include <wend/game/locate.hpp>
#include <wend/workshop/reference/completion.hpp>
#include <wend/workshop/tiled_project.hpp>

namespace wend {

int stubs_command(const StubsOptions& options) {
    if (!options.folder.empty()) {
        const Catalogue catalogue = gather_catalogue(options.with_private);
        write_pages(native_path(options.folder), options.markdown ? make_reference(catalogue) : make_stubs(catalogue));
        return 0;
    }
    const std::filesystem::path game = locate_game(".").files.root();
    set_up_completion(game);
    Log log;
    log.listener = write_to_terminal;
    refresh_tiled_projects(game, log);
    return log.error_count() > 0 ? 1 : 0;
}

} // namespace wend

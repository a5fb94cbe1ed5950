#include <wend/cli/edit.hpp>

#include <wend/game/locate.hpp>

#ifdef WEND_EDITOR
#include <wend/editor/editor.hpp>
#endif

namespace wend {

int edit_command([[maybe_unused]] const std::string& path) {
#ifdef WEND_EDITOR
    const auto [files, start] = locate_game(path);
    editor::run_editor(files, start.is_bare_map, start.map);
    return 0;
#else
    fail("this program was built without the editor");
#endif
}

} // namespace wend

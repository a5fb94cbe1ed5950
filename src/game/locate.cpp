#include <wend/game/locate.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/map_reader.hpp>

namespace wend {
namespace fs = std::filesystem;

std::string typed_path(std::string_view path) {
    std::error_code ignored;
    const std::string as_typed(path);
    const bool is_literal = path.find('\\') != std::string_view::npos &&
                            fs::exists(native_path(is_map_path(as_typed) ? file_of_map(as_typed) : as_typed), ignored);
    return is_literal ? utf8_path(native_path(path)) : normal_path(path);
}

LocatedGame locate_game(std::string_view path) {
    const std::string given = typed_path(path);
    const std::string file = is_map_path(given) ? file_of_map(given) : given;
    const Place place{given.empty() ? "." : given};
    std::error_code ignored;
    const fs::path target = fs::absolute(native_path(file.empty() ? "." : file), ignored).lexically_normal();
    if (!fs::exists(target, ignored))
        fail_at(place, "no such file or folder");

    if (fs::is_directory(target, ignored) || target.filename() == "game.lua") {
        const Files files(fs::is_directory(target, ignored) ? target : target.parent_path());
        if (!files.exists("game.lua"))
            fail_at(place, "this folder has no game.lua; name a game's folder, or a map");
        return {files};
    }
    if (!is_map_path(given))
        fail_at(place, "this is neither a game's folder nor a map (.tmx, .tmj, .json or .ldtk)");

    fs::path root = target.parent_path();
    while (!fs::exists(root / "game.lua", ignored) && root.has_relative_path())
        root = root.parent_path();
    const bool is_bare = !fs::exists(root / "game.lua", ignored);
    if (is_bare)
        root = target.parent_path();
    const std::string map = utf8_path(target.lexically_relative(root)) + given.substr(file.size());
    return {Files(root), {.is_bare_map = is_bare, .map = map}};
}

} // namespace wend

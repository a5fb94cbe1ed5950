#include <wend/game/areas/area_script.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/map_reader.hpp>

namespace wend {

std::string script_beside(const std::string& map) {
    const std::string file = file_of_map(map);
    return without_extension(file) + (file == map ? "" : '/' + map.substr(file.size() + 1)) + ".lua";
}

std::string area_script_of(const Files& files, const std::string& map) {
    const std::string path = script_beside(map);
    // A map called main or game has no script: those files are the game's.
    return files.exists(path) && is_inside(path) && path != "main.lua" && path != "game.lua" ? path : "";
}

Value::Table run_area_script(Scripts& scripts, const std::string& path) {
    Value::Table hooks = scripts.run_file(path).as_table("what an area's script returns");
    for (const auto& [key, hook] : hooks) {
        if (!key.starts_with("on_"))
            fail("\"{}\" is no hook: an area's script returns on_enter, on_leave and others of that form", key);
        scripts.hooks.check_hook(key, hook);
    }
    return hooks;
}

} // namespace wend

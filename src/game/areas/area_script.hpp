#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// "maps/x.lua" for "maps/x.tmx", and "maps/world/Cave.lua" for "maps/world.ldtk#Cave".
[[nodiscard]] std::string script_beside(const std::string& map);

/// That script, or "" where the map has none.
[[nodiscard]] std::string area_script_of(const Files& files, const std::string& map);

/// Runs an area's script and gives its hooks. Throws an Error where it fails, or returns anything else.
[[nodiscard]] Value::Table run_area_script(Scripts& scripts, const std::string& path);

} // namespace wend

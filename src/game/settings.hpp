#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// What game.lua returns, as far as the engine reads it. lua/wend/settings.lua declares each key.
struct Settings {
    Value all; ///< With the library's keys and the game's own.
    std::string title = "Wend";
    Destination start;
    std::size_t cached_levels = 3;
};

/// Runs game.lua, and gives the world its view, grounds, collision types and actions. A bare map has no game.lua, and
/// gets the defaults. Throws an Error for a mistake.
[[nodiscard]] Settings load_settings(Scripts& scripts, bool is_bare_map);

/// Adds an action or changes its controls, from `{ keys =, buttons = }`. Throws an Error for a mistake.
void define_action(std::vector<Binding>& bindings, const std::string& name, const Value& controls);

/// A place as scripts write it: an object's name, or `{ x =, y = }`. Nil is the map's first spawn.
[[nodiscard]] Destination destination_in(std::string_view map, const Value& place);

} // namespace wend

#pragma once

#include <wend/game/play.hpp>
#include <wend/workshop/check/inspection.hpp>

namespace wend::check {

/// Runs game.lua and builds each prefab once, noting their faults. The Play that it returns has not begun, and does
/// without whatever was faulty. Null where even the library does not load.
[[nodiscard]] std::unique_ptr<Play> load_definitions(Inspection& inspection, bool is_bare_map);

/// Sends the event `check`, with a function that reports a mistake.
void ask_modules(Inspection& inspection, Scripts& scripts);

/// Destroys every entity, and leaves no note of that.
void clear_entities(World& world);

} // namespace wend::check

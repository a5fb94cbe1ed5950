#pragma once

#include <wend/workshop/check/atlas.hpp>

namespace wend::check {

/// Notes the files, modules, functions, prefabs, places, items and quests that scripts name and the game lacks.
void check_literals(Inspection& inspection, Scripts& scripts, const Atlas& atlas);

/// Notes the hooks of areas' scripts whose names are a slip away from an event's.
void check_area_hooks(Inspection& inspection, const Hooks& hooks, const Atlas& atlas);

} // namespace wend::check

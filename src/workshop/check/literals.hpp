#pragma once

#include <wend/workshop/check/atlas.hpp>

namespace wend::check {

/// Notes the files, modules, functions, prefabs, places, items and quests that scripts name and the game lacks.
void check_literals(Inspection& inspection, const Play& play, const Atlas& atlas);

/// Notes the faults of each translations/*.po, and the texts that it lacks.
void check_translations(Inspection& inspection, const Play& play);

} // namespace wend::check

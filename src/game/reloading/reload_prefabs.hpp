#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// Reads the prefabs again, and gives living entities whatever has changed in theirs, or in game.lua's `hero` and
/// `party` between those two settings. A broken prefab is logged, and stays as it was.
///
/// True where the map's objects would now come out differently: one has gained a prefab, or its prefab a field.
[[nodiscard]] bool reload_prefabs(Scripts& scripts, const Value& old_settings, const Value& settings);

} // namespace wend

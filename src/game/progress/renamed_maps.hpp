#pragma once

#include <wend/formats/save_file.hpp>

namespace wend {

/// Rewrites a save's map paths, and the save ids made of them, by game.lua's `renamed_maps`. A rename that was there
/// when the save was written is passed over, so a new map can take an old one's path.
void follow_renames(SaveFile& save, const Value& renamed_maps);

} // namespace wend

#pragma once

#include <wend/workshop/check/inspection.hpp>
#include <wend/world/world.hpp>

namespace wend::check {

/// For a file that is named as a picture or a sound of a format that play never reads, why not. Otherwise "".
[[nodiscard]] std::string fault_of_extension(const std::string& path);

/// Opens each picture, sound and sheet as play will. A fault is an error in a file that the game names, so call this
/// after the rules that find names. In any other file that a pack would hold it is a warning, since a script may put
/// a name together. The fonts were opened with game.lua.
void check_assets(Inspection& inspection, const World& world, const CheckOptions& options);

} // namespace wend::check

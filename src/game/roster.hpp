#pragma once

#include <wend/formats/save_file.hpp>
#include <wend/game/settings.hpp>

// Who is in the party: in a new game, and in a save. No hook runs here.

namespace wend {

/// Makes game.lua's `hero` and `party`. Each gets a save id such as "party:hero", unless it has its own.
void make_starting_party(Scripts& scripts, const Settings& settings);

[[nodiscard]] std::vector<SavedMember> record_party(World& world);

/// Throws an Error where a member cannot be made.
void make_saved_party(Scripts& scripts, const Settings& settings, const std::vector<SavedMember>& members);

} // namespace wend

#pragma once

#include <string>
#include <vector>

namespace wend {

class Play;

/// Declares `wend.translate` and its kin.
void bind_translation(Play& play);

/// Throws an Error, with a suggestion, where the start names a language that neither the game nor the library has.
void check_language(const Play& play);

/// What the controls screen and a touch button call an action, before translation: "Big jump" for `big_jump`.
[[nodiscard]] std::string caption_of_action(std::string name);

/// The same in the player's language, for each action by number. It reads the translations afresh.
[[nodiscard]] std::vector<std::string> action_captions(Play& play);

} // namespace wend

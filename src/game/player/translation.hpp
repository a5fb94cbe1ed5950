#pragma once

namespace wend {

class Play;

/// Declares `wend.translate` and its kin.
void bind_translation(Play& play);

/// Throws an Error, with a suggestion, where the start names a language that neither the game nor the library has.
void check_language(const Play& play);

} // namespace wend

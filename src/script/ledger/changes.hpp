#pragma once

#include <wend/script/ledger/origin.hpp>

// What play has changed in an entity, but for its place: a difference (see difference.hpp) by path (see touches.hpp),
// and its "state".

namespace wend {

class Scripts;

/// The own fields that hang on an entity's id, and are there before its `on_spawn`: the game's, and the library's.
inline constexpr std::array<const char*, 2> kept_tables = {"saved", "_kept"};

/// With `is_strict`, anything but data in its `saved` table is an Error.
[[nodiscard]] Value changes_of(Scripts& scripts, Entity entity, bool is_strict = false);
/// Only that part of them.
[[nodiscard]] Value saved_table_of(Scripts& scripts, Entity entity, bool is_strict);

/// How recorded changes meet those that the scripts which set an entity up have just made.
enum class Laying : std::uint8_t {
    yielding, ///< The scripts' stay.
    adding,   ///< The recorded ones win.
    exact,    ///< And the engine's fields are otherwise as they were made. Own ones stay, since a patch may need them.
    whole,    ///< Own fields too.
};

/// Enters the recorded state, whose `on_enter` runs. A state that is gone is a warning.
void lay_state(Scripts& scripts, Entity entity, const Value& changes, Laying laying);
/// Sets the rest. A change that no longer fits the game is a warning.
void lay_changes(Scripts& scripts, Entity entity, const Value& changes, Laying laying, const FindEntity& find);
/// Sets one own field to what it was made with, and that difference.
void lay_own_field(Scripts& scripts, Entity entity, const std::string& key, const Value& difference,
                   const FindEntity& find);

} // namespace wend

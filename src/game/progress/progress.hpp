#pragma once

#include <wend/formats/save_file.hpp>

// Progress: the ledger, the stores, `wend.saved`, the place, and the state of the present area. Saves, checkpoints, a
// recording's hashes and the monkeys' laws all read it from here.

namespace wend {

class Play;
class Scripts;

enum class Capture : std::uint8_t {
    lasting, ///< What would outlast leaving the area.
    whole,
    to_save, ///< The whole, with an Error for anything in the scripts' data that a save cannot hold.
};

/// The party must have a leader.
[[nodiscard]] SaveFile capture(Play& play, Capture how);

/// `wend.saved` and the stores.
struct ScriptData {
    Value saved, stores;

    bool operator==(const ScriptData&) const = default;
};

[[nodiscard]] ScriptData capture_data(Scripts& scripts, bool is_strict = false);
/// Puts it in place of what they hold. A part that was too large to capture stays as it is.
void replace_data(Scripts& scripts, const ScriptData& data);

/// A save as one tree, without what says nothing of how far the player has come: the time, the luck, the counters, and
/// empty tables, which looking at a store can make.
[[nodiscard]] Value progress_of(const SaveFile& save);
/// Nil behind the title screen.
[[nodiscard]] Value progress_of(Play& play);

/// The same on every CPU.
[[nodiscard]] std::uint64_t hash_of(const Value& progress);
/// How many values it has in all.
[[nodiscard]] std::int64_t size_of(const Value& tree);

} // namespace wend

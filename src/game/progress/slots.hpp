#pragma once

#include <wend/base/log.hpp>
#include <wend/formats/save_file.hpp>
#include <wend/game/player/storage.hpp>

// Saves in a player's storage, by the names that scripts and `--load` give them.

namespace wend {

/// What a list of saves shows of one.
struct Slot {
    std::string name;
    std::string problem; ///< Why it cannot be loaded; or empty.
    int game_version = 0;
    std::int64_t sequence = 0, ticks_played = 0;
    std::string map, area_name;
    std::vector<std::string> party;
};

/// Such as "harbour.save.json". Throws an Error for a name that could leave the folder, or that some system refuses.
[[nodiscard]] std::string file_of_slot(const std::string& slot);
[[nodiscard]] bool is_file_of_slot(std::string_view file);

/// Throws an Error where it is absent, damaged, or newer than the engine or than `game_version`.
[[nodiscard]] SaveFile read_slot(PlayerStorage& storage, const std::string& slot, int game_version);

/// The latest first, and those that cannot be read last. A file is parsed only when it has changed.
[[nodiscard]] std::vector<Slot> list_slots(PlayerStorage& storage, int game_version);

/// Numbers the save and writes it. A file in its way that cannot be read is first copied aside. Throws an Error.
/// So is one that `is_sound`, where given, rejects.
void write_slot(PlayerStorage& storage, const std::string& slot, SaveFile save, Log& log,
                const std::function<bool(const SaveFile&)>& is_sound = {});

} // namespace wend

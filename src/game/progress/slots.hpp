#pragma once

#include <wend/base/log.hpp>
#include <wend/formats/save_file.hpp>
#include <wend/game/player/storage.hpp>

// Saves in a player's storage, by the names that scripts and `--load` give them.

namespace wend {

struct Slot {
    std::string name;
    std::optional<SaveFile> save;
    std::string problem; ///< Why there is no `save`.
};

/// Such as "harbour.save.json". Throws an Error for a name that could leave the folder, or that some system refuses.
[[nodiscard]] std::string file_of_slot(const std::string& slot);

/// Throws an Error where it is absent, damaged, or newer than the engine or than `game_version`.
[[nodiscard]] SaveFile read_slot(PlayerStorage& storage, const std::string& slot, int game_version);

/// The latest first, and those that cannot be read last.
[[nodiscard]] std::vector<Slot> list_slots(PlayerStorage& storage, int game_version);

/// Numbers the save and writes it. A file in its way that cannot be read is first copied aside. Throws an Error.
/// So is one that `is_sound`, where given, rejects.
void write_slot(PlayerStorage& storage, const std::string& slot, SaveFile save, Log& log,
                const std::function<bool(const SaveFile&)>& is_sound = {});

} // namespace wend

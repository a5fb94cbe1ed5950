#pragma once

#include <wend/base/direction.hpp>
#include <wend/base/geometry.hpp>
#include <wend/base/value.hpp>

namespace wend {

/// One of the party, with what it takes to make it again.
struct SavedMember {
    std::string name;
    std::string save_id; ///< Where it has one of its own, as those that game.lua lists do.
    Value prefab;        ///< A name, or a table without its functions.
    Value fields;        ///< What its map object or its spawner gave it.
    std::string map;     ///< With `object`, the map object that it was made from.
    int object = 0;
    bool persistent = false, keeps_place = false;
};

/// A saved game. docs/saves.md describes the file.
struct SaveFile {
    static constexpr int version = 1;
    static constexpr std::size_t most_bytes = 32U << 20U;

    int game_version = 1;      ///< game.lua's `save_version`.
    std::int64_t sequence = 0; ///< Higher than in every save that was there before it.
    std::int64_t ticks_played = 0;
    std::uint64_t random = 0;

    std::string map;
    std::string area_name; ///< For lists of saves.
    Vec2 at;
    int floor = 0;
    Direction facing = Direction::down;
    std::vector<SavedMember> party; ///< The leader first.

    Value saved, stores;              ///< Scripts' data, encoded as game/save_data.hpp says.
    Value entities, areas;            ///< As in Persistence.
    std::vector<std::string> renamed; ///< The old paths in `renamed_maps` when it was written.
};

/// Throws an Error that names the file where it is damaged, or from a newer engine.
[[nodiscard]] SaveFile parse_save(std::string_view text, const std::string& file);

/// Throws an Error where it would be past the limit.
[[nodiscard]] std::string save_text(const SaveFile& save);

} // namespace wend

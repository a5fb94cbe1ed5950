#pragma once

#include <wend/base/direction.hpp>
#include <wend/base/geometry.hpp>
#include <wend/base/value.hpp>

namespace wend {

/// A saved game. docs/saves.md describes the file.
struct SaveFile {
    static constexpr int version = 2;
    static constexpr std::size_t most_bytes = 32U << 20U;

    struct Member {
        std::string id, name;
    };
    struct Spot {
        Vec2 at;
        int floor = 0;
    };

    int game_version = 1;      ///< game.lua's `save_version`.
    std::int64_t sequence = 0; ///< Higher than in every save that was there before it.
    std::int64_t ticks_played = 0;
    std::uint64_t random = 0;
    std::int64_t spawned = 0; ///< How many entities have been given a number.

    std::string map;
    std::string area_name; ///< For lists of saves.
    Spot place, entrance;
    Direction facing = Direction::down;
    std::vector<Member> party;        ///< The leader first.
    std::vector<std::string> carried; ///< The ids of all else that travels with them.

    Value saved, stores; ///< Scripts' data, encoded as script/ledger/save_data.hpp says.
    Value entities;      ///< The ledger's records that outlast a visit, by id.
    Value areas;         ///< The changes to maps that do.
    Value stage;         ///< The "music", the "zoom" and the party's "spacing", where play has changed them.
    Value visit;         ///< The rest of the present area. Nil where a load enters it afresh.
    Value by_main;       ///< By member, the changes that main.lua made as it last ran.
    Value attempt;       ///< During a fight that a scene began: the save from "before", and the "foes".
    std::vector<std::string> renamed; ///< The old paths in `renamed_maps` when it was written.
};

/// Throws an Error that names the file where it is damaged, or from a newer engine.
[[nodiscard]] SaveFile parse_save(std::string_view text, const std::string& file);

/// Throws an Error where it would be past the limit.
[[nodiscard]] std::string save_text(const SaveFile& save);

// The same as a tree of the newest version. Reading throws an Error where it is damaged.

[[nodiscard]] Value save_tree(const SaveFile& save);
[[nodiscard]] SaveFile read_save_tree(const Value& root);

} // namespace wend

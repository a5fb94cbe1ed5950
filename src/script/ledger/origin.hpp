#pragma once

#include <wend/script/task_options.hpp>
#include <wend/world/components.hpp>

namespace wend {

/// Who an entity is, and what it takes to make it again. One from a map also has a `Source`.
struct Origin {
    std::string id;   ///< Such as "maps/cave.tmx:12", "party:hero", "spawned:7", or a game's own `save_id`.
    Value prefab;     ///< A name or a table.
    Value fields;     ///< What its map object, game.lua or `wend.spawn` gave it.
    Position made_at; ///< Before any script ran.
    bool made_still = true;
    bool is_listed = false; ///< In game.lua, as its `hero` or one of its `party`.

    // Of one that a script spawned.
    std::string maker;        ///< As in Descent.
    std::string role;         ///< Where it has a maker: what that asked for, and will again after a load.
    bool is_set_up = false;   ///< Its maker made it at once, as the area was entered.
    std::weak_ptr<Loan> loan; ///< Of the script that made it.

    TaskId stirred_by = 0; ///< The latest hook that made it, or scene that made or changed it.
};

/// "" for an entity that the ledger does not know, such as one that a tool made to look at.
[[nodiscard]] inline std::string id_of(Entity entity) {
    return entity.has<Origin>() ? entity.get<Origin>().id : "";
}

/// The living entity with an id, or none.
using FindEntity = std::function<Entity(const std::string& id)>;

} // namespace wend

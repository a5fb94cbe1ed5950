#pragma once

#include <wend/script/ledger/origin.hpp>
#include <wend/world/world.hpp>

// Where an entity is and how it moves, as far as that is not how it was made: "x" and "y", "z", "floor", "facing",
// "velocity", "parent", from which "x" and "y" then count, and how far its "jump" or its "path" has got.

namespace wend {

/// With `is_away`, in an area where it was not made, so that nothing goes without saying. Nil where there is nothing.
[[nodiscard]] Value place_record_of(const World& world, Entity entity, bool is_away);

/// Puts it there. One whose parent is gone stays where it is. Throws an Error for what no save would hold.
void put_in_place(World& world, Entity entity, const Value& place, const FindEntity& find);

} // namespace wend

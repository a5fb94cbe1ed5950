#pragma once

#include <wend/script/ledger/origin.hpp>

// An entity as plain data. docs/saves.md lists a record's keys.

namespace wend {

class Scripts;
class World;

/// A member of the party, or something attached to one, such as what it carries.
[[nodiscard]] bool travels(const World& world, Entity entity);

/// Whether its record is whole wherever the party goes: it travels, or keeps its place.
[[nodiscard]] bool lasts_whole(const World& world, Entity entity);

/// Whether it was spawned with functions, or objects, which no save can keep.
[[nodiscard]] bool has_functions(Scripts& scripts, Entity entity);

/// Whether only a running script knows what it is for: a projectile, or a picture that an effect is made of.
[[nodiscard]] bool is_passing(Scripts& scripts, Entity entity);

/// Where it came from, its changes and its place. Nil for a map object that is at home and as it was made.
[[nodiscard]] Value whole_record_of(Scripts& scripts, Entity entity, bool is_strict);

/// The part of that which outlasts the visit, or nil.
[[nodiscard]] Value lasting_record_of(Scripts& scripts, Entity entity, bool is_strict);

/// 7 for "spawned:7", and 0 for any other kind of id.
[[nodiscard]] std::int64_t spawn_number_of(std::string_view id);

} // namespace wend

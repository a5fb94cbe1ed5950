#pragma once

#include <wend/ecs/registry.hpp>
#include <wend/editor/tools/catalog.hpp>

// What scripts keep for an entity of a running game.

namespace wend::editor {

/// "" where it has none. For one that was given as a table, what that extends.
[[nodiscard]] std::string prefab_name_of(Entity entity);

/// Its prefab's `fields`, what else its own table holds, and then the fields of components such as `combat`. Each one's
/// `fallback` is its value now. One that can only be shown has no form.
[[nodiscard]] std::vector<FieldInfo> own_fields_of(Scripts& scripts, Entity entity);
void set_own_field(Scripts& scripts, Entity entity, const FieldInfo& field, const Value& value);

} // namespace wend::editor

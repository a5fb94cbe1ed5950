#pragma once

#include <wend/editor/ui/desk.hpp>

namespace wend::editor {

/// Lays out a field with the widget of its kind. `value` is nil where only the fallback holds. Gives what the user set,
/// which is nil to go back to the fallback.
[[nodiscard]] std::optional<Value> field_row(Desk& desk, const FieldInfo& field, const Value& value);

/// For a property that nothing declares. None for a list or a table.
[[nodiscard]] std::optional<FieldInfo> field_like(const std::string& name, const Value& value);

} // namespace wend::editor

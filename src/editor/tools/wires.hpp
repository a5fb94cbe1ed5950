#pragma once

#include <wend/editor/tools/workspace.hpp>

namespace wend::editor {

/// A field of type `entity` or `path`, and the object that it names.
struct Wire {
    ObjectRef from;
    std::optional<ObjectRef> to; ///< None where there is no such object.
    std::string field;
};

/// By id or by name, as the game finds it.
[[nodiscard]] std::optional<ObjectRef> object_named(const Map& map, const Value& value);
/// Of the open map.
[[nodiscard]] std::vector<Wire> wires_of(const Workspace& workspace);

} // namespace wend::editor

#pragma once

#include <wend/ecs/registry.hpp>
#include <wend/editor/ui/desk.hpp>

namespace wend::editor {

/// The entities of a running game, and one's fields, which can be set.
class LiveInspector {
public:
    /// Call it after each tick. It watches the leader until another is chosen.
    void follow(Play& play);
    void lay_out(Desk& desk, Play& play);

private:
    const Play* watched_play = nullptr; ///< Loading a save replaces it, and its entities.
    Entity watched;
};

} // namespace wend::editor

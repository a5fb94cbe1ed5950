#pragma once

namespace wend {

class Play;

/// Declares what concerns the player more than the world: saves, starting again, preferences and controls.
void bind_player(Play& play);

} // namespace wend

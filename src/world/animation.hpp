#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// Loads the sheet that a sprite describes, or shares one that is loaded. Throws an Error for a bad one.
void load_sheet(World& world, Sprite& sprite);

/// Whether a sheet has that animation, alone or in some direction.
[[nodiscard]] bool has_animation(const SpriteSheet& sheet, const std::string& name);

/// The frame that a sprite with a sheet shows.
[[nodiscard]] const SpriteFrame& frame_of(const Sprite& sprite);

/// Picks the animation that an entity should show now: the script's, its state's, or else `walk` or `idle`.
void choose_animation(Entity entity);

/// Plays each sprite's animation for a tick, and queues `frame` and `animation_end`.
void animate(World& world);

} // namespace wend

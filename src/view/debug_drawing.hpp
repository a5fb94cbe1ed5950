#pragma once

#include <wend/view/area_drawing.hpp>
#include <wend/view/stage.hpp>
#include <wend/world/world.hpp>

namespace wend {

/// Draws the parts that the stage has switched on. Grounds and walls are those of the leader's floor.
void draw_debug(DrawList& list, const Viewpoint& viewpoint, World& world, Stage& stage, const CullingFigures& culling);

} // namespace wend

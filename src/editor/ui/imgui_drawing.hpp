#pragma once

struct ImDrawData;
struct SDL_Renderer;

namespace wend::editor {

/// SDL's software renderer draws textured triangles wrongly. ImGui textures only upright rectangles, so those are
/// copied, and the other triangles are drawn in plain colour.
void draw_imgui(SDL_Renderer* renderer, const ImDrawData& data);

} // namespace wend::editor

#include <wend/editor/ui/imgui_drawing.hpp>

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <cmath>

namespace wend::editor {
namespace {

SDL_Color colour_of(const ImDrawVert& vertex) {
    const auto part = [&](unsigned shift) { return static_cast<Uint8>(vertex.col >> shift); };
    return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)};
}

SDL_Rect rect_between(float left, float top, float right, float bottom) {
    const auto whole = [](float value) { return static_cast<int>(std::lround(value)); };
    return {whole(left), whole(top), whole(right) - whole(left), whole(bottom) - whole(top)};
}

/// Whether six indices make a rectangle of one colour, clockwise from its top left.
bool is_rectangle(const ImDrawVert* vertices, const ImDrawIdx* at) {
    const ImDrawVert &a = vertices[at[0]], &b = vertices[at[1]], &c = vertices[at[2]], &d = vertices[at[5]];
    return at[3] == at[0] && at[4] == at[2] && a.pos.y == b.pos.y && b.pos.x == c.pos.x && c.pos.y == d.pos.y &&
           d.pos.x == a.pos.x && a.col == c.col && b.col == d.col && a.pos.x <= c.pos.x && a.pos.y <= c.pos.y;
}

void draw_rectangle(SDL_Renderer* renderer, SDL_Texture* texture, const ImDrawVert& first, const ImDrawVert& last) {
    const SDL_Rect target = rect_between(first.pos.x, first.pos.y, last.pos.x, last.pos.y);
    const SDL_Color colour = colour_of(first);
    if (target.w == 0 || target.h == 0)
        return;
    if (first.uv.x == last.uv.x) {
        SDL_SetRenderDrawBlendMode(renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &target);
        return;
    }
    int width = 0, height = 0;
    SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
    const ImVec2 size(static_cast<float>(width), static_cast<float>(height));
    const SDL_Rect source =
        rect_between(first.uv.x * size.x, first.uv.y * size.y, last.uv.x * size.x, last.uv.y * size.y);
    if (texture == ImGui::GetIO().Fonts->TexID) { // Any other belongs to a Renderer, which remembers its tint.
        SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
        SDL_SetTextureAlphaMod(texture, colour.a);
    }
    SDL_RenderCopy(renderer, texture, &source, &target);
}

void draw_triangle(SDL_Renderer* renderer, const ImDrawVert* vertices, const ImDrawIdx* at) {
    std::array<SDL_Vertex, 3> corners{};
    for (SDL_Vertex& corner : corners) {
        const ImDrawVert& vertex = vertices[*at++];
        corner = {{vertex.pos.x, vertex.pos.y}, colour_of(vertex), {}};
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer, nullptr, corners.data(), corners.size(), nullptr, 0);
}

} // namespace

void draw_imgui(SDL_Renderer* renderer, const ImDrawData& data) {
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const SDL_Rect clip =
                rect_between(command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w);
            if (clip.w <= 0 || clip.h <= 0)
                continue;
            SDL_RenderSetClipRect(renderer, &clip);
            const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* at = list.IdxBuffer.Data + command.IdxOffset;
            for (const ImDrawIdx* end = at + command.ElemCount; at < end; at += 3) {
                if (end - at >= 6 && is_rectangle(vertices, at)) {
                    draw_rectangle(renderer, static_cast<SDL_Texture*>(command.TextureId), vertices[at[0]],
                                   vertices[at[2]]);
                    at += 3;
                } else {
                    draw_triangle(renderer, vertices, at);
                }
            }
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

} // namespace wend::editor

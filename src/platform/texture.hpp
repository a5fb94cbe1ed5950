#pragma once

#include <wend/platform/stencil.hpp>
#include <wend/platform/surface.hpp>

// Private to this folder.

namespace wend {

/// An SDL renderer, and what it can do.
struct Display {
    /// It uses no texture with a side past `largest_side`, whatever the renderer allows.
    Display(SDL_Renderer* of_renderer, int largest_side);

    SDL_Renderer* renderer;
    bool in_software = false;
    Size largest; ///< Of one of SDL's textures.
};

/// An image on a display, in as many of SDL's textures as its size needs.
struct Texture {
    struct Section {
        OwnedTexture sdl;
        Rect part; ///< Of the image.
    };

    /// From pixels that are each 0xAARRGGBB. Where it fails it has no sections, and SDL has the error.
    [[nodiscard]] static Texture upload(const Display& display, std::span<const std::uint32_t> pixels, Size size,
                                        bool is_opaque, bool is_smooth = false);

    void set_style(Color new_tint, SDL_BlendMode new_blend);
    /// Draws it in the place of the picture's image, in the style that was set.
    void copy(SDL_Renderer* target, const DrawPicture& picture) const;

    std::vector<Section> sections; ///< None where there is nothing to see.
    bool opaque = false;
    Color tint;
    SDL_BlendMode blend = SDL_BLENDMODE_INVALID;
    std::optional<Stencil> stencil; ///< Of a piece that has no translucent pixel.
};

[[nodiscard]] inline SDL_Rect sdl_rect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

} // namespace wend

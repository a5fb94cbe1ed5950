#pragma once

#include <wend/platform/picture.hpp>

#include <SDL.h>

#include <memory>

// Private to this folder.

namespace wend {

struct FreeWithSdl {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
};

using OwnedSurface = std::unique_ptr<SDL_Surface, FreeWithSdl>;
using OwnedTexture = std::unique_ptr<SDL_Texture, FreeWithSdl>;

static_assert(sizeof(Color) == 4, "A row of colours is a row of SDL_PIXELFORMAT_RGBA32");

/// A copy of a surface of any format. A colour key becomes transparency.
[[nodiscard]] Picture picture_of(SDL_Surface* surface);

} // namespace wend

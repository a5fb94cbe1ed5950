#include <wend/platform/renderer.hpp>

#include <wend/platform/textures.hpp>

#include <cmath>
#include <utility>

namespace wend {
namespace {

SDL_Rect sdl_rect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

SDL_BlendMode sdl_blend(Blend blend, bool opaque) {
    if (blend == Blend::normal)
        return opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    return blend == Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_MOD;
}

/// Draws from a texture, which takes the place of the picture's image.
void copy(SDL_Renderer* target, Texture& texture, const DrawPicture& picture) {
    const bool opaque = texture.opaque && picture.tint.alpha == 255 && picture.rotation == 0;
    texture.set_style(picture.tint, sdl_blend(picture.blend, opaque));
    const SDL_Rect source = sdl_rect(picture.source);
    const SDL_Rect box = sdl_rect(picture.target);
    if (!picture.flip_x && !picture.flip_y && !picture.flip_diagonal && picture.rotation == 0) {
        SDL_RenderCopy(target, texture.sdl.get(), &source, &box);
        return;
    }
    SDL_FRect unturned{static_cast<float>(box.x), static_cast<float>(box.y), static_cast<float>(box.w),
                       static_cast<float>(box.h)};
    double degrees = picture.rotation;
    bool flip_x = picture.flip_x;
    bool flip_y = picture.flip_y;
    if (picture.flip_diagonal) { // SDL flips and then turns: swapping x and y is a flip in y and a quarter turn.
        const float shift = (unturned.w - unturned.h) / 2;
        unturned = {unturned.x + shift, unturned.y - shift, unturned.h, unturned.w};
        degrees += 90;
        flip_x = picture.flip_y;
        flip_y = !picture.flip_x;
    }
    const int flips = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyExF(target, texture.sdl.get(), &source, &unturned, degrees, nullptr,
                      static_cast<SDL_RendererFlip>(flips));
}

/// The pixels of a surface that a renderer is drawing on, with the viewport as the clip; or none.
Raster raster_of(SDL_Renderer* target, SDL_Surface* surface) {
    float scale_x = 0, scale_y = 0;
    SDL_RenderGetScale(target, &scale_x, &scale_y);
    if (surface == nullptr || SDL_MUSTLOCK(surface) || SDL_GetRenderTarget(target) != nullptr || scale_x != 1 ||
        scale_y != 1 ||
        (surface->format->format != SDL_PIXELFORMAT_RGB888 && surface->format->format != SDL_PIXELFORMAT_ARGB8888))
        return {};
    SDL_Rect viewport;
    SDL_RenderGetViewport(target, &viewport);
    if (viewport.x < 0 || viewport.y < 0 || viewport.x + viewport.w > surface->w ||
        viewport.y + viewport.h > surface->h)
        return {};
    const int pitch = surface->pitch / 4;
    return {static_cast<std::uint32_t*>(surface->pixels) + std::ptrdiff_t{viewport.y} * pitch + viewport.x,
            pitch,
            {0, 0, viewport.w, viewport.h}};
}

struct Painter {
    SDL_Renderer* target;
    Textures& textures;
    Raster raster; ///< Of a software renderer, for stencils.
    SDL_Rect unclipped = sdl_rect(raster.clip);
    bool clipped_away = false; ///< SDL takes an empty clip for none.
    bool has_queued = true;    ///< SDL may hold commands that must be carried out before the raster is drawn on.

    void paint(const DrawList& list) {
        for (const DrawCommand& command : list.commands) {
            has_queued = has_queued || !std::holds_alternative<DrawPicture>(command);
            std::visit(*this, command);
        }
    }

    void operator()(const DrawPicture& picture) {
        if (clipped_away || picture.image == no_image || picture.target.width <= 0 || picture.target.height <= 0)
            return;
        paint(picture, Coat::own);
        if (picture.flash > 0) {
            DrawPicture white = picture;
            white.blend = Blend::normal;
            white.tint = {.alpha = static_cast<std::uint8_t>(
                              std::lround(static_cast<float>(picture.tint.alpha) * std::min(picture.flash, 1.0F)))};
            paint(white, Coat::white);
        }
    }

    void operator()(const DrawFill& fill) const {
        if (clipped_away)
            return;
        set_color(fill.color, fill.blend);
        const SDL_Rect box = sdl_rect(fill.target);
        SDL_RenderFillRect(target, &box);
    }

    void operator()(const DrawLine& line) const {
        SDL_Rect screen;
        SDL_RenderGetViewport(target, &screen);
        screen.x = screen.y = 0;
        // SDL lists every pixel of a line before it clips any.
        auto [from, to, color] = line;
        if (clipped_away || SDL_IntersectRectAndLine(&screen, &from.x, &from.y, &to.x, &to.y) == SDL_FALSE)
            return;
        set_color(color, Blend::normal);
        SDL_RenderDrawLine(target, from.x, from.y, to.x, to.y);
    }

    void operator()(const DrawClip& clip) {
        const SDL_Rect box = sdl_rect(clip.within.value_or(Rect{}));
        clipped_away = clip.within && (box.w <= 0 || box.h <= 0);
        SDL_RenderSetClipRect(target, clip.within ? &box : nullptr);
        SDL_Rect within = unclipped;
        if (clip.within && SDL_IntersectRect(&box, &unclipped, &within) == SDL_FALSE)
            within = {};
        raster.clip = {within.x, within.y, within.w, within.h};
    }

    void paint(DrawPicture picture, Coat coat) {
        Texture* texture = textures.prepare(picture, coat);
        if (texture == nullptr)
            return;
        if (raster.pixels != nullptr && texture->stencil && picture.blend == Blend::normal && picture.tint == Color{}) {
            if (std::exchange(has_queued, false))
                SDL_RenderFlush(target);
            texture->stencil->draw(raster, {picture.target.x, picture.target.y});
        } else {
            copy(target, *texture, picture);
            has_queued = true;
        }
    }

    void set_color(Color color, Blend blend) const {
        SDL_SetRenderDrawColor(target, color.red, color.green, color.blue, color.alpha);
        SDL_SetRenderDrawBlendMode(target, sdl_blend(blend, color.alpha == 255));
    }
};

/// Brings a list's composed images up to date. It comes first, since a GPU is slow to change targets within a frame.
void compose_images(SDL_Renderer* target, Textures& textures, const DrawList& list) {
    SDL_Texture* const own_target = SDL_GetRenderTarget(target);
    SDL_Rect viewport;
    SDL_RenderGetViewport(target, &viewport);
    for (const DrawCommand& command : list.commands) {
        const auto* picture = std::get_if<DrawPicture>(&command);
        SDL_Texture* stale = picture != nullptr ? textures.take_stale(picture->image) : nullptr;
        if (stale != nullptr && SDL_SetRenderTarget(target, stale) == 0)
            Painter{target, textures}.paint(*(*textures.images)[picture->image].parts);
    }
    if (SDL_GetRenderTarget(target) != own_target) {
        SDL_SetRenderTarget(target, own_target);
        SDL_RenderSetViewport(target, &viewport);
    }
}

} // namespace

Renderer::Renderer(SDL_Renderer* to_target, const Files& from_files, Log& to_log, SDL_Surface* of_surface)
    : target(to_target), surface(of_surface), files(&from_files), log(&to_log) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, const Images& images) {
    Textures& textures = textures_of(images);
    compose_images(target, textures, list);
    // A window gets a new surface when its size changes.
    SDL_Window* window = textures.is_in_software() ? SDL_RenderGetWindow(target) : nullptr;
    Painter painter{target, textures, raster_of(target, window != nullptr ? SDL_GetWindowSurface(window) : surface)};
    painter.paint(list);
    painter(DrawClip{});
    textures.end_frame();
}

SDL_Texture* Renderer::texture(ImageId id, const Images& images) {
    Texture* whole = id == no_image ? nullptr : textures_of(images).whole(id, Coat::own);
    if (whole == nullptr)
        return nullptr;
    whole->set_style({}, SDL_BLENDMODE_BLEND);
    return whole->sdl.get();
}

void Renderer::forget_textures() {
    tables.clear();
}

Textures& Renderer::textures_of(const Images& images) {
    std::erase_if(tables, [](const auto& table) { return table->identity.expired(); });
    const auto is_theirs = [&](const auto& table) { return table->identity.lock() == images.identity().lock(); };
    auto found = std::find_if(tables.begin(), tables.end(), is_theirs);
    if (found == tables.end())
        found = tables.insert(found, std::make_unique<Textures>(target, images, *files, *log));
    (*found)->images = &images; // The table may have been moved.
    return **found;
}

} // namespace wend

#include <wend/platform/picture.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/formats/png_key.hpp>
#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>

#include <SDL_image.h>

#include <cstring>

namespace wend {
namespace {

void refuse_oversized(const Place& place, std::int64_t width, std::int64_t height) {
    if (width > limits::image_side || height > limits::image_side)
        fail_at(place, "the picture is {} x {} px; the limit is {} a side", width, height, limits::image_side);
}

/// A small PNG file can hold a vast picture, so its header is checked before it is inflated.
void refuse_oversized_png(const Place& place, std::string_view bytes) {
    const auto number_at = [&](std::size_t start) {
        std::int64_t number = 0;
        for (const char byte : bytes.substr(start, 4))
            number = number << 8 | static_cast<unsigned char>(byte);
        return number;
    };
    if (bytes.size() >= 24 && bytes.starts_with("\x89PNG"))
        refuse_oversized(place, number_at(16), number_at(20));
}

/// A backdrop is an opaque fill of everything, or the composed patches of one.
bool begins_with_a_backdrop(const DrawList& list, const Images& images, Size size) {
    if (list.commands.empty())
        return false;
    if (const auto* picture = std::get_if<DrawPicture>(&list.commands.front()))
        return images[picture->image].parts != nullptr;
    const auto* fill = std::get_if<DrawFill>(&list.commands.front());
    return fill != nullptr && fill->color.alpha == 255 && fill->blend == Blend::normal && fill->target.x <= 0 &&
           fill->target.y <= 0 && fill->target.x + fill->target.width >= size.width &&
           fill->target.y + fill->target.height >= size.height;
}

void unpremultiply(Picture& picture) {
    for (Color& pixel : picture.pixels) {
        const int alpha = pixel.alpha;
        if (alpha == 0 || alpha == 255)
            continue;
        for (std::uint8_t* part : {&pixel.red, &pixel.green, &pixel.blue})
            *part = static_cast<std::uint8_t>(std::min(255, (*part * 255 + alpha / 2) / alpha));
    }
}

} // namespace

Picture picture_of(SDL_Surface* surface) {
    const OwnedSurface plain(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0));
    if (!plain)
        fail("cannot convert a picture: {}", SDL_GetError());
    Picture picture{{plain->w, plain->h}};
    picture.pixels.resize(picture.index_of(0, plain->h));
    SDL_ConvertPixels(plain->w, plain->h, SDL_PIXELFORMAT_RGBA32, plain->pixels, plain->pitch, SDL_PIXELFORMAT_RGBA32,
                      picture.pixels.data(), plain->w * 4);
    return picture;
}

Picture draw_picture(const DrawList& list, const Images& images, Size size, const Files& files, Log& log) {
    refuse_oversized({}, size.width, size.height);
    if (size.width <= 0 || size.height <= 0)
        fail("the picture would be {} x {} px, which is empty", size.width, size.height);
    // SDL's blending rounds alpha down, which would leave an opaque frame slightly translucent.
    const Uint32 format =
        begins_with_a_backdrop(list, images, size) ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    Picture picture{size};
    picture.pixels.resize(picture.index_of(0, size.height), {0, 0, 0, 0});
    const OwnedSurface surface(
        SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), size.width, size.height, 32, size.width * 4, format));
    const std::unique_ptr<SDL_Renderer, FreeWithSdl> target(surface ? SDL_CreateSoftwareRenderer(surface.get())
                                                                    : nullptr);
    if (!target)
        fail("cannot draw a picture: {}", SDL_GetError());
    Renderer(target.get(), files, log, surface.get()).draw(list, images);
    SDL_RenderFlush(target.get());

    for (Color& pixel : picture.pixels) {
        Uint32 bits = 0;
        std::memcpy(&bits, &pixel, sizeof bits);
        const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
        pixel = {byte(16), byte(8), byte(0), format == SDL_PIXELFORMAT_RGB888 ? std::uint8_t{255} : byte(24)};
    }
    unpremultiply(picture);
    return picture;
}

Picture decode_picture(std::string_view bytes, std::string_view name) {
    const Place place{std::string(name)};
    if (bytes.empty())
        fail_at(place, "cannot read the image: the file is empty");
    refuse_oversized_png(place, bytes);
    // SDL_image misreads a PNG's transparent colour, in one way with libpng and in another without.
    std::optional<KeyedPng> keyed;
    try {
        keyed = take_png_key(bytes);
    } catch (const Error& error) {
        fail_at(place, "cannot read the image: {}", error.cause);
    }
    if (keyed)
        bytes = keyed->without_key;
    const OwnedSurface surface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    if (!surface)
        fail_at(place, "cannot read the image: {}", SDL_GetError());
    refuse_oversized(place, surface->w, surface->h);
    Picture picture = picture_of(surface.get());
    if (keyed)
        std::replace(picture.pixels.begin(), picture.pixels.end(), keyed->key, Color{0, 0, 0, 0});
    return picture;
}

std::string encode_png(const Picture& picture) {
    // SDL only reads the pixels, but has no surface that says so.
    const OwnedSurface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(picture.pixels.data()),
                                                                  picture.size.width, picture.size.height, 32,
                                                                  picture.size.width * 4, SDL_PIXELFORMAT_RGBA32));
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.seek = [](SDL_RWops*, Sint64, int) -> Sint64 { return -1; };
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (!surface || IMG_SavePNG_RW(surface.get(), &stream, 0) != 0)
        fail("cannot make a PNG: {}", SDL_GetError());
    return bytes;
}

Picture read_png(const std::filesystem::path& path) {
    const std::string name = utf8_path(path);
    return decode_picture(read_file(path, name), name);
}

void write_png(const std::filesystem::path& path, const Picture& picture) {
    write_file(path, encode_png(picture));
}

} // namespace wend

#pragma once

#include <wend/base/files.hpp>
#include <wend/base/limits.hpp>
#include <wend/base/log.hpp>
#include <wend/view/draw_list.hpp>

#include <memory>
#include <vector>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;

namespace wend {

class Textures;

/// Carries out draw lists with SDL. It loads each image on first use, and lets go of those that go long unused. One
/// that cannot be read logs an error and is drawn as a magenta chequer.
///
/// The SDL renderer, the files and the log outlive it.
class Renderer {
public:
    /// `of_surface` is what a software renderer without a window draws on. With it, drawing is quicker.
    Renderer(SDL_Renderer* to_target, const Files& from_files, Log& to_log, SDL_Surface* of_surface = nullptr);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Draws over what is in the current target and viewport. It neither clears nor presents, and leaves no clip set.
    void draw(const DrawList& list, const Images& images);

    /// One of the textures that hold an image. There are several where it is larger than the display allows.
    struct Section {
        SDL_Texture* texture = nullptr;
        Rect part; ///< Of the image.
    };

    /// A whole image, for other drawing code such as the editor's. Ask again in each frame. None for `no_image`.
    [[nodiscard]] std::vector<Section> sections_of(ImageId id, const Images& images);
    /// Drops every texture, as is needed when SDL reports that its device was reset.
    void forget_textures();

    /// Of a texture, where the display has no lower limit. Set it before drawing.
    int largest_side = limits::image_side;

private:
    Textures& textures_of(const Images& images);

    SDL_Renderer* target;
    SDL_Surface* surface;
    const Files* files;
    Log* log;
    std::vector<std::unique_ptr<Textures>> tables; ///< One for each table of images that is still alive.
};

} // namespace wend

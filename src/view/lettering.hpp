#pragma once

#include <wend/map/map.hpp>
#include <wend/view/text/fonts.hpp>
#include <wend/view/viewpoint.hpp>

#include <functional>

namespace wend {

/// Makes a picture of each of the maps' text objects when it first comes near the view, and keeps it.
class Lettering {
public:
    /// The game's fonts may belong to another table of images. All three outlive it.
    Lettering(const Files& from_files, Images& into_images, const Fonts& of_game)
        : files(&from_files), images(&into_images), game_fonts(&of_game) {}
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;

    /// It has no image where the object is hidden, blank or far from the view.
    [[nodiscard]] DrawPicture picture_of(const Layer& layer, const MapObject& object, const Viewpoint& viewpoint);

    std::function<std::string(const std::string&)> translate; ///< May be empty.

private:
    struct Look {
        ImageId image = no_image; ///< In white.
        MapRect box;              ///< From the object's corner.
    };

    [[nodiscard]] std::string font_for(std::string_view family) const;
    /// The name in `sized` of one of the game's fonts at another size.
    std::string at_size(const std::string& name, int size);
    Look make(const MapText& text, const std::string& words, const MapObject& object);

    const Files* files;
    Images* images;
    const Fonts* game_fonts;
    Log unheard; ///< What is logged must not depend on what was drawn.
    std::optional<Fonts> sized;
    std::map<std::string, Look> looks; ///< By all that decides them.
};

} // namespace wend

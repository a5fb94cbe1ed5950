#include <wend/view/figure.hpp>

namespace wend {

DrawPicture picture_of(const Figure& figure, const Viewpoint& viewpoint) {
    const Point feet = viewpoint.to_screen(figure.x, figure.y);
    return {.image = figure.image,
            .source = figure.source,
            .target = {feet.x + viewpoint.scaled(figure.offset_x), feet.y + viewpoint.scaled(figure.offset_y),
                       viewpoint.scaled(figure.width), viewpoint.scaled(figure.height)},
            .flip_x = figure.flip_x,
            .flip_y = figure.flip_y,
            .flip_diagonal = figure.flip_diagonal,
            .blend = figure.blend,
            .tint = figure.tint,
            .rotation = static_cast<float>(figure.rotation),
            .flash = static_cast<float>(figure.flash)};
}

bool can_be_seen(const DrawPicture& picture, const Viewpoint& viewpoint) {
    const auto [x, y, width, height] = picture.target;
    if (picture.image == no_image || width <= 0 || height <= 0)
        return false;
    const int reach = picture.rotation == 0 ? 0 : std::max(width, height) / 2 + 1;
    return viewpoint.shows({x - reach, y - reach, width + 2 * reach, height + 2 * reach});
}

} // namespace wend

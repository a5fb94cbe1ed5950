#include <wend/view/images.hpp>

#include <wend/base/path.hpp>

namespace wend {

ImageId Images::file(std::string_view path, std::optional<Color> transparent) {
    const std::string normal = normal_path(path);
    if (normal.empty())
        return no_image;
    for (auto [each, end] = contents->by_path.equal_range(normal); each != end; ++each) {
        if (contents->images[each->second].transparent == transparent)
            return each->second;
    }
    return contents->by_path.emplace(normal, add({.path = normal, .transparent = transparent}))->second;
}

void Images::reload(std::string_view path) {
    for (auto [each, end] = contents->by_path.equal_range(normal_path(path)); each != end; ++each)
        ++contents->images[each->second].revision;
}

ImageId Images::make(Size size, bool smooth) {
    const ImageId id = add({.smooth = smooth});
    reset(id, size);
    return id;
}

std::span<Color> Images::edit(ImageId id) {
    Image& image = contents->images.at(id);
    ++image.revision;
    return image.pixels;
}

void Images::reset(ImageId id, Size size) {
    Image& image = contents->images.at(id);
    ++image.revision;
    image.size = size;
    image.pixels.assign(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), {0, 0, 0, 0});
}

ImageId Images::add(Image image) {
    contents->images.push_back(std::move(image));
    return static_cast<ImageId>(contents->images.size() - 1);
}

} // namespace wend

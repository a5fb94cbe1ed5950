#include <wend/map/tileset.hpp>

namespace wend {

const Tile* Tileset::tile(int id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

TilePicture Tileset::picture(int id) const {
    if (image.path.empty()) {
        const Tile* own = tile(id);
        return own != nullptr && !own->image.path.empty() ? TilePicture{&own->image, own->source} : TilePicture{};
    }
    if (id < 0 || id >= tile_count || columns <= 0)
        return {};
    return {&image,
            {margin + id % columns * (tile_size.width + spacing), margin + id / columns * (tile_size.height + spacing),
             tile_size.width, tile_size.height}};
}

} // namespace wend

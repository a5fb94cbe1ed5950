#include <wend/view/whole_map.hpp>

#include <cmath>

namespace wend {

Viewpoint whole_map_viewpoint(const Map& map, bool with_offsets) {
    MapRect margins;
    for (const Layer& layer : map.layers) {
        const auto [x, y] = with_offsets ? layer.offset : MapPoint{};
        margins = {std::max(margins.left, std::ceil(-x)), std::max(margins.top, std::ceil(-y)),
                   std::max(margins.right, std::ceil(x)), std::max(margins.bottom, std::ceil(y))};
    }
    const Box bounds = map.bounds();
    const Point corner{bounds.left.floor() - static_cast<int>(margins.left),
                       bounds.top.floor() - static_cast<int>(margins.top)};
    const Size size{bounds.right.ceil() + static_cast<int>(margins.right) - corner.x,
                    bounds.bottom.ceil() + static_cast<int>(margins.bottom) - corner.y};
    const Point centre{corner.x + size.width / 2, corner.y + size.height / 2};
    return {static_cast<double>(centre.x), static_cast<double>(centre.y), 1, size};
}

} // namespace wend

#include <wend/map/map_object.hpp>

#include <wend/base/portable_math.hpp>

namespace wend {

MapPoint MapObject::to_layer(MapPoint local) const {
    const auto [sine, cosine] = rotation == 0 ? portable::SineCosine{} : portable::turn(rotation);
    return {x + local.x * cosine - local.y * sine, y + local.x * sine + local.y * cosine};
}

std::vector<MapPoint> MapObject::outline() const {
    std::vector<MapPoint> corners = points;
    if (corners.empty()) {
        const double left = -anchor.x * width;
        const double top = -anchor.y * height;
        corners = {{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}};
    }
    for (MapPoint& corner : corners)
        corner = to_layer(corner);
    return corners;
}

} // namespace wend

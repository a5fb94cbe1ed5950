#include <wend/view/draw_list.hpp>

namespace wend {

void DrawList::fill(Rect target, Color color) {
    if (target.width > 0 && target.height > 0)
        commands.emplace_back(DrawFill{target, color});
}

void DrawList::frame(Rect target, Color color, int thickness) {
    const auto [x, y, width, height] = target;
    if (width <= 2 * thickness || height <= 2 * thickness) {
        fill(target, color);
        return;
    }
    // The sides do not overlap, or a translucent frame would have dark corners.
    fill({x, y, width, thickness}, color);
    fill({x, y + height - thickness, width, thickness}, color);
    fill({x, y + thickness, thickness, height - 2 * thickness}, color);
    fill({x + width - thickness, y + thickness, thickness, height - 2 * thickness}, color);
}

void DrawList::line(Point from, Point to, Color color) {
    commands.emplace_back(DrawLine{from, to, color});
}

void DrawList::clip(std::optional<Rect> within) {
    commands.emplace_back(DrawClip{within});
}

} // namespace wend

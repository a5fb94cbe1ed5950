#pragma once

#include <wend/editor/tools/wires.hpp>
#include <wend/view/area_drawing.hpp>

namespace wend::editor {

/// Draws the open map as the game would, and over it the objects' outlines and what the tool is about to do.
class MapView {
public:
    /// Text for the caller to draw, centred above a point of the view.
    struct Label {
        Point at;
        std::string text;
    };

    /// Replaces the list and the labels. The workspace needs an open map.
    void draw(DrawList& list, Workspace& workspace, const std::optional<Pointer>& pointer, std::int64_t milliseconds);

    bool shows_grid = true, shows_objects = true;
    std::vector<Label> labels;

private:
    void draw_objects(DrawList& list, Workspace& workspace, const std::optional<Pointer>& pointer);
    void draw_wires(DrawList& list, const Workspace& workspace);
    void draw_tile_tool(DrawList& list, const Workspace& workspace, const Gesture& gesture);

    std::shared_ptr<const Area> area;
    std::optional<AreaDrawing> drawing;
    std::optional<TileArt> art;
    std::vector<Figure> figures;
    std::vector<Wire> wires;
};

/// A small picture of a whole map. Its cost follows its own size, not the map's.
class Minimap {
public:
    static constexpr Size largest{212, 132};

    /// Call once a frame. After a change, it takes a few frames to catch up.
    void update(Workspace& workspace);

    void forget_pictures() {
        area = nullptr;
        pixels.clear();
    }

    ImageId image = no_image;

private:
    [[nodiscard]] Color colour_of(const Workspace& workspace, Cell cell);
    [[nodiscard]] Color colour_at(const Workspace& workspace, TileIndex tile);

    std::shared_ptr<const Area> area;
    std::uint64_t revision = 0;
    int stale = 0, next = 0;                          ///< How many pixels are out of date, and the last that was drawn.
    std::unordered_map<std::uint32_t, Color> colours; ///< By gid.
    std::map<std::string, std::pair<Size, std::vector<Color>>> pixels; ///< By file.
};

} // namespace wend::editor

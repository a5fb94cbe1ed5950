#include <wend/game/areas/charts.hpp>

#include <wend/game/progress/population.hpp>
#include <wend/view/area_drawing.hpp>

namespace wend {
namespace {

/// Small pictures of maps, in square sheets that renderers draw once and keep.
class Charts {
public:
    static constexpr int sheet_side = 256; ///< In the map's pixels.

    Charts(Scripts& of_scripts, Areas& of_areas) : scripts(of_scripts), areas(of_areas) {}

    /// Takes a map as it is now, and gives its box, properties and neighbours. Throws an Error.
    Value survey(const std::string& path) {
        LoadedMap loaded = is_here(path) ? LoadedMap{scripts.world.map(), areas.neighbours()} : read(path);
        Value::List neighbours;
        for (const Neighbour& each : loaded.neighbours)
            neighbours.emplace_back(
                Value::Table{{"map", each.map}, {"x", each.box.left.floor()}, {"y", each.box.top.floor()}});
        const Map& map = take(charts[path], std::move(loaded.map));
        const Box box = map.bounds();
        return Value::Table{{"x", box.left.floor()},
                            {"y", box.top.floor()},
                            {"width", box.width().floor()},
                            {"height", box.height().floor()},
                            {"properties", map.properties.or_else(Value::Table{})},
                            {"neighbours", std::move(neighbours)}};
    }

    /// A part of one sheet of a surveyed map, `shrink` times smaller, with its corner at a place.
    PanelMark mark(const std::string& path, Rect part, int shrink, Point at) {
        const auto found = charts.find(path);
        if (found == charts.end())
            fail("{} has not been surveyed", path);
        Chart& chart = found->second;
        if (is_here(path) && chart.changes != areas.changes.of_visit)
            take(chart, scripts.world.map());
        const Point corner{floor_divide(part.x, sheet_side) * sheet_side,
                           floor_divide(part.y, sheet_side) * sheet_side};
        // It has twice the pixels that are shown, for a window that is larger than the view.
        const int step = shrink / 2;
        Sheet& sheet = chart.sheets[{corner.x, corner.y, step}];
        if (sheet.edition != chart.edition)
            sheet = {draw(chart.map, corner, step, sheet.image), chart.edition};
        const Size size{(part.width + shrink - 1) / shrink, (part.height + shrink - 1) / shrink};
        const Rect source{(part.x - corner.x) / step, (part.y - corner.y) / step, std::max(part.width / step, 1),
                          std::max(part.height / step, 1)};
        return {sheet.image, source, {at.x, at.y, size.width, size.height}, 0, Color{}};
    }

private:
    struct Sheet {
        ImageId image = no_image;
        int edition = 0;
    };

    struct Chart {
        Map map;
        Value changes; ///< Of the visit in which it was taken.
        int edition = 0;
        std::map<std::tuple<int, int, int>, Sheet> sheets; ///< By corner and step.
    };

    [[nodiscard]] bool is_here(const std::string& path) const { return path == scripts.world.map().path; }

    LoadedMap read(const std::string& path) {
        LoadedMap loaded = areas.read(path);
        areas.changes.prepare(loaded.map, {}, scripts.world.log);
        for (Layer& layer : loaded.map.layers) {
            for (MapObject& object : layer.objects)
                object.visible = object.visible && !becomes_entity(scripts.prefabs, object);
        }
        return loaded;
    }

    const Map& take(Chart& chart, Map map) const {
        chart.map = std::move(map);
        chart.changes = areas.changes.of_visit;
        ++chart.edition;
        return chart.map;
    }

    ImageId draw(const Map& map, Point corner, int step, ImageId reused) {
        Images& images = scripts.stage.images;
        const Size size{sheet_side / step, sheet_side / step};
        const Viewpoint viewpoint{corner.x + sheet_side / 2.0, corner.y + sheet_side / 2.0, 1.0 / step, size};
        const auto list = std::make_shared<DrawList>();
        list->fill({0, 0, size.width, size.height}, background_of(map));
        AreaDrawing(map, images).draw(*list, viewpoint, 0, {}, {.parallax = false});
        return images.compose(reused, size, list);
    }

    Scripts& scripts;
    Areas& areas;
    std::map<std::string, Chart> charts;
};

} // namespace

void bind_charts(Scripts& scripts, Areas& areas) {
    Api& api = scripts.api;
    const auto charts = std::make_shared<Charts>(scripts, areas);
    api.function("wend._survey(map: string): table", "Readies a map to be drawn small, and tells of it.",
                 [charts](Call& call) {
                     call.spend(10'000);
                     call.give(charts->survey(call.text(1)));
                 });
    api.function("wend._draw_map(canvas: integer, map: string, part: Box, shrink: integer, x: integer, y: integer)",
                 "Draws a part of a surveyed map, which lies within one square of 256 pixels.",
                 [charts, &canvases = scripts.stage.canvases](Call& call) {
                     call.spend(200);
                     const Value box = call.value(3);
                     const auto field = [&](const char* key, int most) { return box[key].as_int(key, -most, most); };
                     const Rect part{field("x", 1 << 24), field("y", 1 << 24), field("width", Charts::sheet_side),
                                     field("height", Charts::sheet_side)};
                     const int shrink = call.value(4).as_int("shrink", 2, 64);
                     if (const auto canvas = canvases.find(call.integer(1)); canvas != canvases.end())
                         canvas->second.marks.emplace_back(
                             charts->mark(call.text(2), part, shrink, {call.integer(5), call.integer(6)}));
                 });
}

} // namespace wend

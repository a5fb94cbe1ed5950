#include <wend/workshop/check/graph.hpp>

#include <wend/base/geometry.hpp>
#include <wend/base/path.hpp>
#include <wend/base/terminal.hpp>
#include <wend/base/value.hpp>
#include <wend/formats/map_reader.hpp>

#include <pugixml.hpp>

#include <map>
#include <sstream>
#include <tuple>

namespace wend {
namespace {

using Way = AreaNode::Way;

constexpr int letter_width = 8, node_height = 30, row_height = 46, gap = 64, margin = 16, heading = 28;
constexpr const char* ink = "#2b3440";

std::string label_of(const std::string& map) {
    const std::string file = file_of_map(map);
    return file == map ? without_extension(map.substr(map.rfind('/') + 1)) : map.substr(file.size() + 1);
}

/// The fewest steps from the start. What no link leads to is counted from its own first area, a column further on.
std::vector<int> columns_of(const std::vector<AreaNode>& areas) {
    std::vector<int> columns(areas.size(), -1);
    for (const bool starts_only : {true, false}) {
        for (std::size_t first = 0; first < areas.size(); ++first) {
            if (columns[first] >= 0 || (starts_only && !areas[first].is_start))
                continue;
            columns[first] = starts_only ? 0 : 1;
            std::vector<std::size_t> queue = {first};
            for (std::size_t next = 0; next < queue.size(); ++next) {
                for (const AreaNode::Link& link : areas[queue[next]].links) {
                    if (columns[link.to] < 0) {
                        columns[link.to] = columns[queue[next]] + 1;
                        queue.push_back(link.to);
                    }
                }
            }
        }
    }
    return columns;
}

struct Layout {
    std::vector<Rect> nodes;
    std::vector<std::pair<std::string, Rect>> levels;
    Size size{560, margin};
};

Layout lay_out(const std::vector<AreaNode>& areas) {
    const std::vector<int> columns = columns_of(areas);
    std::map<std::string, std::multimap<int, std::size_t>> levels;
    int width = 80;
    for (std::size_t number = 0; number < areas.size(); ++number) {
        levels[level_of(areas[number].map)].emplace(columns[number], number);
        width = std::max(width, static_cast<int>(label_of(areas[number].map).size()) * letter_width + 2 * margin);
    }
    std::multimap<int, std::string> nearest_first;
    for (const auto& [name, members] : levels)
        nearest_first.emplace(members.begin()->first, name);

    Layout layout{std::vector<Rect>(areas.size())};
    for (const auto& [first_column, name] : nearest_first) {
        Rect band{margin + first_column * (width + gap), layout.size.height,
                  static_cast<int>(name.size()) * letter_width + 2 * margin};
        std::map<int, int> rows; // By column.
        for (const auto& [column, number] : levels[name]) {
            const Rect node{2 * margin + column * (width + gap), band.y + heading + rows[column]++ * row_height, width,
                            node_height};
            layout.nodes[number] = node;
            band.width = std::max(band.width, node.x + width + margin - band.x);
            band.height = std::max(band.height, node.y + row_height - band.y);
        }
        layout.levels.emplace_back(name.empty() ? "." : name, band);
        layout.size = {std::max(layout.size.width, band.x + band.width + gap), band.y + band.height + margin};
    }
    return layout;
}

pugi::xml_node add(pugi::xml_node parent, const char* name,
                   std::initializer_list<std::pair<const char*, Value>> attributes) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes)
        node.append_attribute(key) = (value.is_string() ? value.as_string() : value.describe()).c_str();
    return node;
}

void add_box(pugi::xml_node parent, const Rect& box, const char* fill, const char* stroke) {
    add(parent, "rect",
        {{"x", box.x},
         {"y", box.y},
         {"width", box.width},
         {"height", box.height},
         {"rx", 6},
         {"fill", fill},
         {"stroke", stroke}});
}

void add_text(pugi::xml_node parent, Point at, const std::string& text, const char* anchor = "start") {
    add(parent, "text", {{"x", at.x}, {"y", at.y}, {"text-anchor", anchor}, {"fill", ink}}).text() =
        printable(text).c_str();
}

pugi::xml_node add_line(pugi::xml_node parent, const std::string& course, Way way) {
    const char* dashes = way == Way::warp ? "none" : way == Way::edge ? "7 4" : "2 3";
    return add(parent, "path", {{"d", course}, {"fill", "none"}, {"stroke", ink}, {"stroke-dasharray", dashes}});
}

/// From one node's side to the other's; within a column, a bow on the right.
std::string course_between(const Rect& left, const Rect& right) {
    const Point from{left.x + left.width, left.y + node_height / 2};
    const Point to{left.x == right.x ? from.x : right.x, right.y + node_height / 2};
    return fmt::format("M{} {}C{} {} {} {} {} {}", from.x, from.y, from.x + gap * 2 / 3, from.y,
                       to.x + (left.x == right.x ? 1 : -1) * gap * 2 / 3, to.y, to.x, to.y);
}

void add_links(pugi::xml_node picture, const std::vector<AreaNode>& areas, const Layout& layout) {
    // One line serves both directions: by its left end, its right end and its kind, the ends that have an arrow.
    std::map<std::tuple<std::size_t, std::size_t, Way>, std::pair<bool, bool>> lines;
    for (std::size_t from = 0; from < areas.size(); ++from) {
        for (const auto& [to, way] : areas[from].links) {
            if (std::pair(layout.nodes[from].x, from) < std::pair(layout.nodes[to].x, to))
                lines[{from, to, way}].second = true;
            else if (from != to)
                lines[{to, from, way}].first = true;
        }
    }
    for (const auto& [ends, arrows] : lines) {
        const auto& [left, right, way] = ends;
        pugi::xml_node line = add_line(picture, course_between(layout.nodes[left], layout.nodes[right]), way);
        if (arrows.first && !arrows.second)
            line.append_attribute("marker-start") = "url(#back)";
        if (arrows.second && !arrows.first)
            line.append_attribute("marker-end") = "url(#on)";
    }
}

void add_legend(pugi::xml_node picture, int y) {
    int x = margin;
    for (const auto& [way, name] : {std::pair(Way::warp, "warps"), {Way::edge, "joined edge"}, {Way::pit, "pits"}}) {
        add_line(picture, fmt::format("M{} {}h24", x, y - 4), way);
        add_text(picture, {x + 30, y}, name);
        x += 46 + static_cast<int>(std::string_view(name).size()) * letter_width;
    }
    add_box(picture, {x, y - 12, 16, 16}, "#c9efcf", ink);
    add_text(picture, {x + 22, y}, "start");
    add_box(picture, {x + 76, y - 12, 16, 16}, "#ffd9d4", ink);
    add_text(picture, {x + 98, y}, "not reachable");
}

} // namespace

std::string draw_area_graph(const std::vector<AreaNode>& areas) {
    const Layout layout = lay_out(areas);
    const Size size{layout.size.width, layout.size.height + heading};
    pugi::xml_document document;
    pugi::xml_node picture = add(document, "svg",
                                 {{"xmlns", "http://www.w3.org/2000/svg"},
                                  {"width", size.width},
                                  {"height", size.height},
                                  {"font-family", "sans-serif"},
                                  {"font-size", 13}});
    for (const auto& [id, tip, shape] : {std::tuple("on", 10, "M0 0L10 5L0 10z"), {"back", 0, "M10 0L0 5L10 10z"}}) {
        const pugi::xml_node marker = add(
            picture, "marker",
            {{"id", id}, {"markerWidth", 10}, {"markerHeight", 10}, {"refX", tip}, {"refY", 5}, {"orient", "auto"}});
        add(marker, "path", {{"d", shape}, {"fill", ink}});
    }
    add(picture, "rect", {{"width", size.width}, {"height", size.height}, {"fill", "white"}});
    for (const auto& [name, band] : layout.levels) {
        add_box(picture, band, "#eef2f7", "#c5cfdb");
        add_text(picture, {band.x + margin, band.y + heading - 9}, name);
    }
    add_links(picture, areas, layout);
    for (std::size_t number = 0; number < areas.size(); ++number) {
        const AreaNode& area = areas[number];
        const Rect& box = layout.nodes[number];
        pugi::xml_node group = picture.append_child("g");
        group.append_child("title").text() = printable(area.map).c_str();
        add_box(group, box, area.is_start ? "#c9efcf" : area.is_cut_off ? "#ffd9d4" : "white", ink);
        add_text(group, {box.x + box.width / 2, box.y + node_height / 2 + 4}, label_of(area.map), "middle");
    }
    add_legend(picture, size.height - margin);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace wend

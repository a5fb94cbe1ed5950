#include <wend/formats/aseprite_layers.hpp>

#include <wend/formats/aseprite_timeline.hpp>

#include <algorithm>
#include <array>

namespace wend::aseprite {
namespace {

/// One layer of one frame. The layer's opacity is in its pixels.
struct Cel {
    SpriteFrame picture;
    Blend blend = Blend::normal;
    std::pair<int, int> height; ///< Its layer's place plus its z-index, and then its z-index.
};

struct SplitLayer {
    int place = 0;
    Blend blend = Blend::normal;
    std::map<int, int> z_indexes; ///< By the sprite's frame.
};

using SplitLayers = std::map<std::string, SplitLayer>; ///< By Origin::source.

Blend blend_of(const Node& layer) {
    constexpr std::array<std::string_view, 13> modes = {
        "normal",      "addition",   "multiply",   "screen",     "overlay",    "darken",   "lighten",
        "color_dodge", "color_burn", "hard_light", "soft_light", "difference", "exclusion"};
    const std::string& mode = layer["blendMode"].text();
    const auto found = std::find(modes.begin(), modes.end(), mode.empty() ? "normal" : mode);
    if (found == modes.end())
        fail_at(layer.place(), "layer \"{}\" has the blend mode {}; export the sheet without Split Layers",
                layer["name"].text(), mode);
    return static_cast<Blend>(found - modes.begin());
}

/// What stands before " (layer)" in each source. None unless that is the same, and there are several layers.
std::optional<std::string> title_of(const std::vector<Origin>& origins) {
    std::string_view shared = origins.front().source;
    bool are_several = false;
    for (const Origin& origin : origins) {
        if (!origin.source.ends_with(')'))
            return std::nullopt;
        are_several = are_several || origin.source != origins.front().source;
        while (!origin.source.starts_with(shared))
            shared.remove_suffix(1);
    }
    const std::size_t end = shared.rfind(" (");
    return are_several && end != std::string_view::npos ? std::optional<std::string>(shared.substr(0, end))
                                                        : std::nullopt;
}

/// Those that the export lists in its data, and over them any others in the order of their frames. None where nothing
/// shows that they are layers, and not sprites with names such as "tree (2)".
SplitLayers layers_of(const Node& root, const std::vector<Origin>& origins) {
    SplitLayers layers;
    std::multimap<std::string, std::pair<int, Node>> listed;
    int place = 0;
    for (const Node& layer : root["meta"]["layers"].children())
        listed.emplace(layer["name"].text() + ')', std::pair(place++, layer));
    bool are_layers = static_cast<bool>(root["meta"]["frameTags"].item(0));
    for (const Origin& origin : origins) {
        const auto [entry, is_new] = layers.try_emplace(origin.source, SplitLayer{place++});
        auto found = listed.end();
        for (std::size_t at = 0;
             is_new && found == listed.end() && (at = origin.source.find(" (", at)) != std::string::npos;)
            found = listed.find(origin.source.substr(at += 2));
        if (found == listed.end())
            continue;
        are_layers = true;
        const auto& [listed_place, node] = found->second;
        entry->second = {listed_place, blend_of(node)};
        for (const Node& cel : node["cels"].children())
            entry->second.z_indexes[cel["frame"].integer(0, 65535)] = cel["zIndex"].integer(-32768, 32767, 0);
    }
    return are_layers ? layers : SplitLayers{};
}

} // namespace

void stack_layers(const Node& root, std::vector<std::string>& names, SpriteSheet& sheet) {
    const std::vector<Origin> origins = origins_of(root, names);
    const std::optional<std::string> title = origins.empty() ? std::nullopt : title_of(origins);
    SplitLayers layers = title ? layers_of(root, origins) : SplitLayers{};
    if (!title || layers.empty())
        return;

    std::map<std::string, int> tag_starts = {{"", 0}}; // With Split Tags too, names count from their tag's first frame.
    for (const Node& tag : root["meta"]["frameTags"].children())
        tag_starts.emplace(tag["name"].text(), tag["from"].integer(0, 65535));
    std::map<std::tuple<int, std::string, int, std::string>, std::vector<Cel>> stacks;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const auto& [source, tag, number] = origins[index];
        SplitLayer& layer = layers.at(source);
        const int start = tag_starts.at(tag), z_index = layer.z_indexes[start + number];
        stacks[{start, tag, number, *title + names[index].substr(source.size())}].push_back(
            {sheet.frames[index], layer.blend, {layer.place + z_index, z_index}});
    }

    const auto [width, height] = sheet.frame_size;
    const int count = static_cast<int>(stacks.size()), columns = std::min(count, limits::image_side / width);
    const int rows = (count + columns - 1) / columns;
    if (rows > limits::image_side / height)
        fail_at(root.place(), "the frames would not fit in the limit of {} px a side", limits::image_side);
    Collage collage{{columns * width, rows * height}};
    names.clear();
    sheet.frames.clear();
    for (auto& [key, cels] : stacks) {
        const int index = static_cast<int>(names.size());
        const Rect whole{index % columns * width, index / columns * height, width, height};
        std::stable_sort(cels.begin(), cels.end(), [](const Cel& a, const Cel& b) { return a.height < b.height; });
        for (const Cel& cel : cels) {
            const auto& [source, offset, ticks] = cel.picture;
            collage.scraps.push_back({source, {whole.x + offset.x, whole.y + offset.y}, cel.blend});
        }
        names.push_back(std::get<3>(key));
        sheet.frames.push_back({whole, {}, cels.front().picture.ticks});
    }
    sheet.collage = std::make_shared<Collage>(std::move(collage));
}

} // namespace wend::aseprite

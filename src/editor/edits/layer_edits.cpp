#include <wend/editor/edits/layer_edits.hpp>

#include <wend/editor/document/cell_data.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/object_edits.hpp>

namespace wend::editor {
namespace {

int highest_layer_id(const Part& parent) {
    int highest = 0;
    for (const Part& layer : parent.list("layers"))
        highest = std::max({highest, layer.integer("id"), highest_layer_id(layer)});
    return highest;
}

} // namespace

Part layer_part(Edit& edit, const std::string& map, std::size_t layer) {
    return layers_in(edit.root(map)).at(layer).part;
}

std::size_t add_layer(Edit& edit, const std::string& map, LayerKind kind, const std::string& name) {
    const Part root = edit.root(map);
    const std::vector<LayerPart> others = layers_in(root);
    const int id = std::max(root.integer("nextlayerid"), highest_layer_id(root) + 1);
    root.set("nextlayerid", id + 1);
    const bool has_tiles = kind == LayerKind::tiles;
    const Part layer = root.add("layers", has_tiles ? "layer" : "objectgroup");
    layer.set_all({{"id", id}, {"name", name}});
    if (root.is_json())
        layer.set_all(
            {{"type", has_tiles ? "tilelayer" : "objectgroup"}, {"opacity", 1}, {"visible", true}, {"x", 0}, {"y", 0}});
    if (has_tiles) {
        const auto like = std::find_if(others.begin(), others.end(), [&](LayerPart each) { return each.kind == kind; });
        start_cells(root, layer, like == others.end() ? std::nullopt : std::optional(like->part));
    } else if (root.is_json()) {
        std::ignore = layer.ensure_child("objects");
    }
    return others.size();
}

void remove_layer(Edit& edit, const std::string& map, std::size_t layer) {
    retire_object_ids(edit.root(map));
    const LayerPart gone = layers_in(edit.root(map)).at(layer);
    gone.parent.remove("layers", gone.part);
}

std::size_t move_layer(Edit& edit, const std::string& map, std::size_t layer, bool up) {
    const LayerPart moved = layers_in(edit.root(map)).at(layer);
    const std::vector<Part> siblings = moved.parent.list("layers");
    const auto at = std::find(siblings.begin(), siblings.end(), moved.part);
    if (up ? at + 1 == siblings.end() : at == siblings.begin())
        return layer;
    const Part neighbour = at[up ? 1 : -1];
    moved.part.swap_with(neighbour);
    const std::vector<LayerPart> now = layers_in(edit.root(map));
    const auto found = std::find_if(now.begin(), now.end(), [&](LayerPart each) { return each.part == neighbour; });
    return static_cast<std::size_t>(found - now.begin());
}

} // namespace wend::editor

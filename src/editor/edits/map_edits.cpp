#include <wend/editor/edits/map_edits.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/editor/document/cell_data.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/layer_edits.hpp>
#include <wend/editor/edits/object_edits.hpp>

namespace wend::editor {
namespace {

void refuse_size(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::map_side)
        fail("a map is from 1 to {} tiles a side", limits::map_side);
}

void refuse_taken(const Project& project, const std::string& path) {
    if (!is_inside(path) || path != normal_path(path))
        fail_at({path}, "give a plain path inside the game, such as maps/cave.tmx");
    if (project.exists(path))
        fail_at({path}, "there is already such a file");
}

/// Keeps every path in a moved file pointing where it did.
void rebase(const Part& part, const std::string& from, const std::string& to) {
    for (const std::string_view key : {"source", "template", "image", "value"}) {
        const std::string path = key != "value" || part.text("type") == "file" ? part.text(key) : "";
        if (!path.empty() && !native_path(path).is_absolute())
            part.set(key, relative_path(to, path_beside(from, path)));
    }
    if (const Part image = part.child("image"); image && !part.is_json())
        rebase(image, from, to);
    for (const std::string_view kind : {"tilesets", "tiles", "layers", "objects", "properties"}) {
        for (const Part& item : part.list(kind))
            rebase(item, from, to);
    }
}

/// `map` is now at `map_now`.
void mend_warps(Edit& edit, const std::string& map, const std::string& map_now, const std::string& from,
                const std::string& to) {
    const auto area = edit.project.area(map);
    for (const ObjectRef object : objects_of(area->map)) {
        const Value& written = object.in(area->map).properties["map"];
        if (!written.is_string() || written.as_string().empty())
            continue;
        const std::string target = path_beside(map, written.as_string());
        if (target == from || folder_of(map) != folder_of(map_now))
            set_property(object_part(edit, map_now, object), "map",
                         relative_path(map_now, target == from ? to : target), "file");
    }
}

void mend_world(Edit& edit, const std::string& world, const std::string& from, const std::string& to) {
    for (const Part& entry : edit.root(world).list("maps")) {
        if (path_beside(world, entry.text("fileName")) == from)
            entry.set("fileName", relative_path(world, to));
    }
}

std::string mended_script(std::string text, const std::string& from, const std::string& to) {
    for (const char quote : {'"', '\''}) {
        const std::string old = quote + from + quote, mended = quote + to + quote;
        for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += mended.size())
            text.replace(at, old.size(), mended);
    }
    return text;
}

} // namespace

void new_map(Edit& edit, const std::string& path, Size size, Size tile_size, const Area* like) {
    refuse_taken(edit.project, path);
    refuse_size(size);
    if (std::min(tile_size.width, tile_size.height) < 1 || std::max(tile_size.width, tile_size.height) > 256)
        fail("a tile is from 1 to 256 pixels a side");
    if (extension_of(path) == ".tmx")
        edit.write(path, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map/>\n");
    else if (extension_of(path) == ".tmj")
        edit.write(path, "{\n \"type\":\"map\",\n \"tilesets\":[]\n}\n");
    else
        fail_at({path}, "a new map's name ends in .tmx or .tmj");
    const Part root = edit.root(path);
    root.set_all({{"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", size.width},
                  {"height", size.height},
                  {"tilewidth", tile_size.width},
                  {"tileheight", tile_size.height},
                  {"infinite", false},
                  {"nextlayerid", 1},
                  {"nextobjectid", 1}});
    for (std::size_t index = 0; like != nullptr && like->why_read_only.empty() && index < like->own_tilesets; ++index) {
        const auto& [first_gid, tileset] = like->map.tilesets[index];
        if (tileset->path != like->map.path)
            root.add("tilesets")
                .set_all({{"firstgid", std::int64_t{first_gid}}, {"source", relative_path(path, tileset->path)}});
    }
    if (const std::optional<Color> colour = like != nullptr ? like->map.background : std::nullopt)
        root.set("backgroundcolor", Color{colour->red, colour->green, colour->blue}.to_string());
    add_layer(edit, path, LayerKind::tiles, "ground");
    add_layer(edit, path, LayerKind::tiles, "props");
    add_layer(edit, path, LayerKind::objects, "objects");
}

void resize_map(Edit& edit, const std::string& map, Size size, TileIndex shift) {
    const Part root = edit.root(map);
    if (root.flag("infinite"))
        fail("an infinite map has no size to change");
    refuse_size(size);
    if (std::max(std::abs(shift.x), std::abs(shift.y)) > limits::map_side)
        fail("a map's contents can move by {} tiles at most", limits::map_side);
    const auto move = [&](const Part& part, std::string_view x, std::string_view y) {
        if (shift != TileIndex{})
            part.set_all({{x, part.number(x) + shift.x * root.number("tilewidth")},
                          {y, part.number(y) + shift.y * root.number("tileheight")}});
    };
    for (const LayerPart& layer : layers_in(root)) {
        if (layer.kind == LayerKind::tiles)
            resize_cells(root, layer.part, size, shift);
        if (layer.kind == LayerKind::image)
            move(layer.part, "offsetx", "offsety");
        for (const Part& object : layer.part.list("objects"))
            move(object, "x", "y");
    }
    root.set_all({{"width", size.width}, {"height", size.height}});
}

std::string rename_map(Edit& edit, const std::string& from, const std::string& to) {
    Project& project = edit.project;
    if (const auto area = project.area(from); !area->why_read_only.empty())
        fail("{}", area->why_read_only);
    refuse_taken(project, to);
    if (extension_of(from) != extension_of(to) || to.find_first_of("\"'\n") != std::string::npos)
        fail_at({to}, "the new name must end in {}, and hold no quotes", extension_of(from));
    edit.write(to, project.text(from));
    edit.write(from, std::nullopt);
    if (folder_of(from) != folder_of(to))
        rebase(edit.root(to), from, to);

    std::string notes = fmt::format("Players' saves know this map by its old name. To keep them working, add to "
                                    "game.lua:\nrenamed_maps = {{ [\"{}\"] = \"{}\" }}",
                                    from, to);
    const auto attempt = [&](const std::string& path, const auto& mend) {
        try {
            mend();
        } catch (const Error& error) {
            notes += fmt::format("\n{} was not mended: {}", path, error.what());
        }
    };
    for (const std::string& map : project.maps())
        attempt(map, [&] { mend_warps(edit, map, map == from ? to : map, from, to); });
    const std::string script = without_extension(from) + ".lua", new_script = without_extension(to) + ".lua";
    for (const std::string& path : project.files().list("")) {
        if (extension_of(path) == ".world")
            attempt(path, [&] { mend_world(edit, path, from, to); });
        if (extension_of(path) != ".lua" || !project.exists(path))
            continue;
        edit.write(path == script ? new_script : path, mended_script(project.text(path), from, to));
        if (path == script) {
            refuse_taken(project, new_script);
            edit.write(script, std::nullopt);
        }
    }
    return notes;
}

} // namespace wend::editor

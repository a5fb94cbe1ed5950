#include <wend/editor/edits/map_edits.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/editor/document/cell_data.hpp>
#include <wend/editor/document/lua_text.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/layer_edits.hpp>
#include <wend/editor/edits/world_edits.hpp>
#include <wend/formats/map_reader.hpp>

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

/// Writes a map under another name, with its own paths mended.
void copy_map(Edit& edit, const std::string& from, const std::string& to) {
    const auto area = edit.project.area(from);
    if (!area->why_read_only.empty())
        fail("{}", area->why_read_only);
    refuse_taken(edit.project, to);
    if (extension_of(from) != extension_of(to) || to.find_first_of("\"'\n#") != std::string::npos)
        fail_at({to}, "the new name must end in {}, and hold no quotes or #", extension_of(from));
    if (edit.project.exists(script_of(from)))
        refuse_taken(edit.project, script_of(to));
    edit.write(to, edit.project.text(from));
    if (folder_of(from) != folder_of(to))
        rebase_paths(edit.root(to), from, to);
    mend_paths(edit, area->map, to, from, to);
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
    copy_map(edit, from, to);
    edit.write(from, std::nullopt);
    Notes notes{fmt::format("Players' saves know this map by its old name. To keep them working, add to "
                            "game.lua:\nrenamed_maps = {{ [\"{}\"] = \"{}\" }}",
                            from, to)};
    const auto attempt = [&](const std::string& path, const auto& mend) {
        try {
            mend();
        } catch (const Error& error) {
            notes.push_back(fmt::format("{} was not mended: {}", path, error.what()));
        }
    };
    for (const std::string& map : project.maps()) {
        if (map != from)
            attempt(map, [&] { mend_paths(edit, project.area(map)->map, map, from, to); });
    }
    for (const std::string& world : files_ending(project, ".world"))
        attempt(world, [&] { mend_world(edit, world, from, to, notes); });
    for (const std::string& path : files_ending(project, ".lua")) {
        const std::string text = mended_script(project.text(path), from, to);
        const std::string path_now = path == script_of(from) ? script_of(to) : path;
        edit.write(path, std::nullopt);
        edit.write(path_now, text);
        for (const LuaToken& token : lua_tokens(text)) {
            if (!token.quoted().empty() && token.quoted() != to && from.ends_with(fmt::format("/{}", token.quoted())))
                notes.push_back(fmt::format("{}:{} still says {}", path_now, token.line, token.text));
        }
    }
    return fmt::format("{}", fmt::join(notes, "\n"));
}

void duplicate_map(Edit& edit, const std::string& from, const std::string& to) {
    copy_map(edit, from, to);
    for (const LayerPart& layer : layers_in(edit.root(to))) {
        for (const Part& object : layer.part.list("objects"))
            set_property(object, "save_id", {});
    }
    if (edit.project.exists(script_of(from)))
        edit.write(script_of(to), mended_script(edit.project.text(script_of(from)), from, to));
}

void delete_map(Edit& edit, const std::string& map) {
    if (file_of_map(map) != map || extension_of(map) == ".ldtk")
        fail("an LDtk level is deleted in LDtk");
    edit.write(map, std::nullopt);
    const std::vector<std::string> maps = edit.project.maps();
    const auto shares_script = [&](const std::string& each) {
        return each != map && script_of(each) == script_of(map);
    };
    if (std::none_of(maps.begin(), maps.end(), shares_script))
        edit.write(script_of(map), std::nullopt);
    for (const std::string& world : files_ending(edit.project, ".world"))
        unlist_map(edit, world, map);
}

} // namespace wend::editor

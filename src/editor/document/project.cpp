#include <wend/editor/document/project.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/editor/document/cell_data.hpp>
#include <wend/editor/document/packing.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/formats/map_reader.hpp>

#include <span>
#include <utility>

namespace wend::editor {
namespace {

constexpr std::size_t most_steps = 2000;
constexpr std::string_view ldtk_notice = "LDtk projects are read-only here; edit them in LDtk";

bool is_ldtk(std::string_view path) {
    return extension_of(file_of_map(path)) == ".ldtk";
}

void set_cell(Map& map, std::size_t layer, TileIndex tile, Cell cell) {
    map.layers.at(layer).cells.set(tile, cell);
    if (map.infinite && !cell.empty())
        map.extent = map.extent.joined({tile.x, tile.y, tile.x + 1, tile.y + 1});
}

bool is_paintable(const Map& map, TileIndex tile) {
    const int columns = limits::coordinate / map.tile_size.width, rows = limits::coordinate / map.tile_size.height;
    constexpr int margin = 256; // Room for the chunk that holds it.
    return (map.infinite ? TileRange{margin - columns, margin - rows, columns - margin, rows - margin} : map.extent)
        .contains(tile);
}

} // namespace

Part Edit::root(const std::string& path) {
    if (is_ldtk(path))
        fail("{}", ldtk_notice);
    auto found = trees.find(path);
    if (found == trees.end()) {
        const auto written = texts.find(path);
        found =
            trees.try_emplace(path, written != texts.end() ? written->second.value() : project.text(path), path).first;
    }
    return Part(found->second);
}

void Edit::write(const std::string& path, std::optional<std::string> text) {
    trees.erase(path);
    texts[path] = std::move(text);
}

Project::Project(Files game_files, Log& to_log) : disk(game_files), overlaid(std::move(game_files)), log(to_log) {}

Project::OpenFile& Project::open(const std::string& path) {
    if (const auto found = open_files.find(path); found != open_files.end())
        return found->second;
    OpenFile file{.disk_time = time_on_disk(path)};
    file.now.text = file.on_disk = read_disk(path);
    if (file.now.text)
        overlaid.overlay(path, *file.now.text);
    return open_files[path] = std::move(file);
}

bool Project::exists(const std::string& path) const {
    const auto found = open_files.find(path);
    return found != open_files.end() ? found->second.now.text.has_value() : disk.exists(path);
}

std::string Project::text(const std::string& path) {
    const Version& version = open(path).now;
    if (!version.text)
        fail_at({path}, "no such file");
    std::map<std::size_t, CellsByPlace> first, last;
    for (const auto& stroke : version.strokes) {
        for (const auto& [layer, tile, before, after] : stroke->changes) {
            first[layer].emplace(std::pair(tile.y, tile.x), before);
            last[layer][{tile.y, tile.x}] = after;
        }
    }
    if (last.empty())
        return *version.text;
    Tree tree(*version.text, path);
    const std::vector<LayerPart> layers = layers_in(Part(tree));
    for (auto& [layer, cells] : last) {
        const CellsByPlace& old = first[layer];
        std::erase_if(cells, [&](const auto& entry) { return old.at(entry.first) == entry.second; });
        if (!cells.empty())
            write_cells(Part(tree), layers.at(layer).part, cells);
    }
    return tree.print();
}

Files Project::files_now() {
    end_stroke();
    Files now = disk;
    for (const std::string& path : unsaved()) {
        if (exists(path))
            now.overlay(path, text(path));
    }
    return now;
}

std::vector<std::string> Project::maps() const {
    std::vector<std::string> all = list_maps(overlaid);
    std::erase_if(all, [this](const std::string& map) { return !exists(file_of_map(map)); });
    return all;
}

std::shared_ptr<const Area> Project::area(const std::string& path) {
    own_area(path);
    return areas.at(path);
}

Area& Project::own_area(const std::string& path) {
    if (const auto found = areas.find(path); found != areas.end())
        return *found->second;
    const Version& version = open(file_of_map(path)).now;
    if (!version.text)
        fail_at({path}, "no such file");
    const auto made = std::make_shared<Area>(Area{MapReader(overlaid, log).read(path)});
    made->locked.resize(made->map.layers.size());
    made->own_tilesets = made->map.tilesets.size();
    try {
        describe(*made);
    } catch (const Error& error) {
        made->why_read_only = error.what();
    }
    areas[path] = made;
    for (const auto& stroke : version.strokes)
        lay(*stroke, true);
    return *made;
}

void Project::describe(Area& area) {
    const Map& map = area.map;
    if (is_ldtk(map.path))
        fail("{}", ldtk_notice);
    Tree tree(open(map.path).now.text.value(), map.path);
    const std::vector<LayerPart> layers = layers_in(Part(tree));
    for (std::size_t index = 0; index < layers.size(); ++index)
        area.locked.at(index) = layers[index].part.flag("locked") || layers[index].parent.flag("locked");
    area.own_tilesets = Part(tree).list("tilesets").size();
    for (const MapTileset& entry : std::span(map.tilesets).first(area.own_tilesets)) {
        const std::string& file = entry.tileset->path;
        std::optional<Tree> external;
        const Part root(file == map.path ? tree : external.emplace(text(file), file));
        for (WangSet& set : wang_sets_in(tileset_part(root, map, entry), entry.first_gid))
            area.wang_sets.push_back(std::move(set));
    }
}

std::vector<std::string> Project::exchange(std::map<std::string, Version>& others) {
    for (auto& [path, other] : others) {
        Version& now = open(path).now;
        std::swap(now, other);
        if (other.text)
            other.text = squeeze(*other.text);
        if (now.text)
            overlaid.overlay(path, *(now.text = unsqueeze(*now.text)));
        else
            overlaid.remove_overlay(path);
    }
    std::vector<std::string> closed;
    for (const auto& [path, area] : areas) {
        const std::vector<MapTileset>& tilesets = area->map.tilesets;
        const auto has_changed = [&](const MapTileset& entry) { return others.contains(entry.tileset->path); };
        if (others.contains(file_of_map(path)) || std::any_of(tilesets.begin(), tilesets.end(), has_changed))
            closed.push_back(path);
    }
    for (const std::string& path : closed)
        areas.erase(path);
    ++changes;
    return closed;
}

void Project::edit(std::string label, const std::function<void(Edit&)>& work) {
    end_stroke();
    Edit made(*this);
    work(made);
    for (const auto& [path, tree] : made.trees)
        made.texts[path] = tree.print();
    Step step{std::move(label)};
    for (const auto& [path, new_text] : made.texts) {
        if (new_text != (exists(path) ? std::optional(text(path)) : std::nullopt))
            step.others[path] = {new_text ? std::optional(squeeze(*new_text)) : std::nullopt, {}, ++changes};
    }
    if (step.others.empty())
        return;
    try {
        for (const std::string& path : exchange(step.others)) {
            if (exists(file_of_map(path)))
                own_area(path);
        }
    } catch (const Error&) {
        exchange(step.others);
        throw;
    }
    record(std::move(step));
}

int Project::take_object_id(const std::string& map, int least) {
    int& next = next_object_ids[map];
    next = std::max(next, least);
    return next++;
}

void Project::paint(const std::string& map, std::size_t layer, TileIndex tile, Cell cell) {
    Area& target = own_area(map);
    if (!target.why_read_only.empty())
        fail("{}", target.why_read_only);
    if (layer >= target.map.layers.size() || target.map.layers[layer].kind != LayerKind::tiles)
        fail("choose a tile layer to paint on");
    if (target.locked[layer])
        fail("the layer \"{}\" is locked", target.map.layers[layer].name);
    const Cell before = target.map.layers[layer].cells.at(tile);
    if (before == cell || !is_paintable(target.map, tile))
        return;
    if (const TileRef found = target.map.resolve(cell);
        !cell.empty() && (found.tileset == nullptr || found.tileset->picture(found.id).image == nullptr))
        fail("this map's tilesets have no tile {}", cell.gid());
    if (open_stroke.map != map)
        end_stroke();
    open_stroke.map = map;
    open_stroke.changes.push_back({layer, tile, before, cell});
    set_cell(target.map, layer, tile, cell);
}

void Project::end_stroke() {
    if (open_stroke.changes.empty())
        return;
    open_stroke.number = ++changes;
    const auto stroke = std::make_shared<const Stroke>(std::exchange(open_stroke, {}));
    open(stroke->map).now.strokes.push_back(stroke);
    record({"Paint", stroke});
}

void Project::cancel_stroke() {
    lay(std::exchange(open_stroke, {}), false);
}

void Project::lay(const Stroke& stroke, bool forward) {
    const auto found = areas.find(stroke.map);
    if (found == areas.end())
        return;
    for (std::size_t index = 0; index < stroke.changes.size(); ++index) {
        const Stroke::Change& change = stroke.changes[forward ? index : stroke.changes.size() - 1 - index];
        set_cell(found->second->map, change.layer, change.tile, forward ? change.after : change.before);
    }
}

void Project::record(Step step) {
    undone.clear();
    done.push_back(std::move(step));
    if (done.size() > most_steps)
        done.pop_front();
}

std::vector<std::string> Project::travel(std::deque<Step>& from, std::deque<Step>& to, bool forward) {
    end_stroke();
    if (from.empty())
        return {};
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    if (!step.stroke) {
        exchange(step.others);
        return keys_of(step.others);
    }
    auto& strokes = open(step.stroke->map).now.strokes;
    if (forward)
        strokes.push_back(step.stroke);
    else
        strokes.pop_back();
    lay(*step.stroke, forward);
    ++changes;
    return {step.stroke->map};
}

std::vector<std::string> Project::undo() {
    return travel(done, undone, false);
}

std::vector<std::string> Project::redo() {
    return travel(undone, done, true);
}

} // namespace wend::editor

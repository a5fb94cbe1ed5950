#include <wend/formats/neighbours.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/map_reader.hpp>
#include <wend/formats/tiled/tiled_document.hpp>

#include <cmath>
#include <cstdlib>
#include <regex>

namespace wend {
namespace {

double world_pixels(const Node& node, std::optional<double> fallback = 0) {
    return node.number(-WorldPlace::farthest, WorldPlace::farthest, fallback);
}

/// The library recurses for each part of an expression, with `{n}` spelt out, and may backtrack without end.
std::regex compile(const Node& node) {
    constexpr double most_parts = 1000;
    const std::string& text = node.text();
    auto parts = static_cast<double>(text.size());
    for (std::size_t at = text.find_first_of("{,"); at != std::string::npos; at = text.find_first_of("{,", at + 1))
        parts *= static_cast<double>(std::max(1UL, std::strtoul(text.c_str() + at + 1, nullptr, 10)));
    if (parts > most_parts)
        fail_at(node.place(), "the regexp is too long, or repeats too much");
#ifdef __GLIBCXX__
    std::regex expression(text, std::regex::ECMAScript | std::regex_constants::__polynomial);
#else
    std::regex expression(text); // libc++ gives up by itself, with a regex_error.
#endif
    if (expression.mark_count() != 2)
        fail_at(node.place(), "the regexp must capture two numbers, x and y");
    return expression;
}

void add_matches(std::vector<WorldEntry>& entries, const Node& pattern, const std::vector<std::string>& paths) {
    const WorldPlace step{world_pixels(pattern["multiplierX"], 1), world_pixels(pattern["multiplierY"], 1)};
    const WorldPlace first{world_pixels(pattern["offsetX"]), world_pixels(pattern["offsetY"]),
                           world_pixels(pattern["mapWidth"], std::abs(step.x)),
                           world_pixels(pattern["mapHeight"], std::abs(step.y))};
    try {
        const std::regex expression = compile(pattern["regexp"]);
        for (const std::string& path : paths) {
            const std::string name = path.substr(path.rfind('/') + 1);
            std::smatch match;
            if (!std::regex_search(name, match, expression))
                continue;
            const auto number = [&](std::size_t group) {
                return static_cast<double>(std::strtoll(match.str(group).c_str(), nullptr, 10));
            };
            entries.push_back({path,
                               {first.x + number(1) * step.x, first.y + number(2) * step.y, first.width, first.height},
                               pattern.place()});
        }
    } catch (const std::regex_error&) {
        fail_at(pattern.place(), "cannot use the regexp {}", pattern["regexp"].value().describe());
    }
}

/// `maps_beside` are those in the world's own folder, which its patterns choose from.
std::vector<WorldEntry> read_world(const Files& files, const std::string& path,
                                   const std::vector<std::string>& maps_beside) {
    const Document document = Document::from_json(files.read_text(path), path);
    const Node root(document);
    std::vector<WorldEntry> entries;
    for (const Node& map : root["maps"].children()) {
        const WorldPlace place{world_pixels(map["x"]), world_pixels(map["y"]), world_pixels(map["width"]),
                               world_pixels(map["height"])};
        entries.push_back({map["fileName"].path(), place, map.place()});
    }
    for (const Node& pattern : root["patterns"].children())
        add_matches(entries, pattern, maps_beside);
    return entries;
}

/// A large map in XML gives its size in its first tag, so the rest need not be parsed.
Document head_of_map(const Files& files, const std::string& path) {
    const std::string text = files.read_text(path);
    const std::size_t start = text.find("<map "), end = text.find('>', start);
    if (!text.starts_with('<') || end == std::string::npos || text[end - 1] == '/')
        return tiled::read_document(files, path, "map");
    Files head;
    head.overlay(path, text.substr(0, end) + "/>");
    return tiled::read_document(head, path, "map");
}

/// Tiled shows a map at its true size. The world's is missing in older files, and stale once the map is resized without
/// it, so it only stands for an infinite map or one that cannot be read.
void measure(WorldEntry& entry, const Files& files) {
    const bool has_size = entry.place.width > 0 && entry.place.height > 0;
    try {
        const Document document = head_of_map(files, entry.map);
        if (const Node map(document); !has_size || !map["infinite"].flag()) {
            const auto side = [&](const char* tiles, const char* tile) {
                return std::min<double>(map[tiles].coordinate() * map[tile].coordinate(), limits::coordinate);
            };
            entry.place = {entry.place.x, entry.place.y, side("width", "tilewidth"), side("height", "tileheight")};
        }
    } catch (const Error&) {
        if (!has_size)
            throw;
    }
    entry.is_measured = true;
}

void add_neighbours(std::vector<Neighbour>& found, std::vector<WorldEntry>& entries, const Files& files, Log& log,
                    const Map& map) {
    const auto own =
        std::find_if(entries.begin(), entries.end(), [&](const WorldEntry& entry) { return entry.map == map.path; });
    if (own == entries.end())
        return;
    for (WorldEntry& entry : entries) {
        const WorldPlace largest{entry.place.x, entry.place.y, limits::coordinate, limits::coordinate};
        if (entry.map == map.path || !largest.beside(own->place, map.bounds()))
            continue;
        if (!entry.is_measured && !files.exists(entry.map)) {
            if (entry.place.width <= 0 || entry.place.beside(own->place, map.bounds()))
                log.warn(entry.written_at, fmt::format("no such map as {}", entry.map));
            continue;
        }
        if (!entry.is_measured)
            measure(entry, files);
        const auto box = entry.place.beside(own->place, map.bounds());
        if (box && std::find(found.begin(), found.end(), Neighbour{entry.map, *box}) == found.end())
            found.push_back({entry.map, *box});
    }
}

std::vector<std::vector<WorldEntry>> read_worlds_in(const Files& files, Log& log, const std::string& folder) {
    const std::vector<std::string> paths = files.list(folder, false);
    // A pattern also matches the script or the picture that is named after a map.
    std::vector<std::string> maps;
    std::copy_if(paths.begin(), paths.end(), std::back_inserter(maps), is_map_path);
    std::vector<std::vector<WorldEntry>> worlds;
    for (const std::string& path : paths) {
        try {
            if (path.ends_with(".world"))
                worlds.push_back(read_world(files, path, maps));
        } catch (const Error& error) {
            log.error(error);
        }
    }
    return worlds;
}

} // namespace

std::vector<Neighbour> neighbours_of(const Files& files, Log& log, const Map& map, WorldCache& cache) {
    std::vector<Neighbour> found = map.neighbours;
    for (std::string folder = map.path; !folder.empty() && is_inside(folder);) {
        folder = folder_of(folder);
        if (!cache.contains(folder))
            cache[folder] = read_worlds_in(files, log, folder);
        for (std::vector<WorldEntry>& world : cache[folder]) {
            try {
                add_neighbours(found, world, files, log, map);
            } catch (const Error& error) {
                log.error(error);
            }
        }
    }
    return found;
}

std::vector<Neighbour> neighbours_of(const Files& files, Log& log, const Map& map) {
    WorldCache cache;
    return neighbours_of(files, log, map, cache);
}

} // namespace wend

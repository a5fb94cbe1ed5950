#include <wend/formats/ldtk/project.hpp>

#include <wend/base/suggest.hpp>
#include <wend/formats/image_size.hpp>

namespace wend::ldtk {

Project::Project(const Files& game_files, const std::string& path)
    : files(game_files), document(Document::from_json(files.read_text(path), path)) {
    if (!root()["defs"])
        fail_at({path}, "this is not an LDtk project");
    std::vector<Node> worlds = root()["worlds"].children();
    worlds.insert(worlds.begin(), root());
    for (const Node& world : worlds) {
        for (const Node& level : world["levels"].children()) {
            std::string name = level["identifier"].text();
            if (by_name.contains(name))
                name = fmt::format("{}.{}", world["identifier"].text(), name);
            if (!by_name.emplace(name, all_levels.size()).second)
                fail_at(level.place(), "two levels are named \"{}\"", name);
            by_iid.emplace(level["iid"].text(), all_levels.size());
            all_levels.push_back({name, level, world});
        }
    }
    if (all_levels.empty())
        fail_at({path}, "the project has no levels");
    for (const char* kind : {"layers", "entities", "tilesets", "enums", "externalEnums"}) {
        for (const Node& each : root()["defs"][kind].children())
            definitions.emplace(
                std::pair(std::string_view(kind) == "externalEnums" ? "enums" : kind, each["uid"].long_integer()),
                each);
    }
}

const Level& Project::level_named(std::string_view name) const {
    if (name.empty())
        return all_levels.front();
    const auto found = by_name.find(name);
    if (found != by_name.end())
        return all_levels[found->second];
    try {
        fail_unknown("level", name, keys_of(by_name));
    } catch (const Error& error) {
        throw error.placed({document.file});
    }
}

const Level* Project::level_with_iid(const std::string& iid) const {
    const auto found = by_iid.find(iid);
    return found == by_iid.end() ? nullptr : &all_levels[found->second];
}

Node Project::contents_of(const Level& level) {
    if (level.header["layerInstances"] || !level.header["externalRelPath"])
        return level.header;
    return level.header["externalRelPath"].follow([&](const std::string& path) {
        auto known = level_files.find(path);
        if (known == level_files.end())
            known = level_files.emplace(path, Document::from_json(files.read_text(path), path)).first;
        if (!Node(known->second)["layerInstances"])
            fail_at({path}, "this is not an LDtk level");
        return Node(known->second);
    });
}

Node Project::definition(std::string_view kind, const Node& uid) const {
    const auto found = definitions.find({kind, uid.long_integer()});
    if (found == definitions.end())
        fail_at(uid.place(), "{} {} is not among the project's {}", uid.key(), uid.long_integer(), kind);
    return found->second;
}

ImageSource Project::image(const Node& relative_path) {
    if (relative_path.text().empty())
        return {};
    return relative_path.follow([&](const std::string& path) {
        auto known = image_sizes.find(path);
        if (known == image_sizes.end())
            known = image_sizes.emplace(path, read_image_size(files, path)).first;
        return ImageSource{path, known->second};
    });
}

} // namespace wend::ldtk

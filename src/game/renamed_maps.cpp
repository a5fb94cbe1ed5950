#include <wend/game/renamed_maps.hpp>

#include <wend/base/path.hpp>

namespace wend {
namespace {

using Renames = std::map<std::string, std::string>;

/// To the end of a chain of renames, each of which counts once.
std::string new_path(const Renames& renames, std::string path) {
    std::set<std::string> seen;
    while (renames.contains(path) && seen.insert(path).second)
        path = renames.at(path);
    return path;
}

/// For a map's path, or an id such as "maps/cave.tmx:12". Anything else stays as it is.
std::string new_key(const Renames& renames, const std::string& key) {
    const std::size_t colon = renames.contains(key) ? key.size() : std::min(key.rfind(':'), key.size());
    return new_path(renames, key.substr(0, colon)) + key.substr(colon);
}

/// Modules keep their data under save ids at any depth.
Value with_new_keys(const Renames& renames, const Value& value) {
    Value changed = value.is_table() ? Value::Table{} : value.is_list() ? Value::List{} : value;
    if (value.is_table()) {
        for (const auto& [key, field] : value.as_table())
            changed.set(new_key(renames, key), with_new_keys(renames, field));
    } else if (value.is_list()) {
        for (const Value& item : value.as_list())
            changed.push(with_new_keys(renames, item));
    }
    return changed;
}

} // namespace

void follow_renames(SaveFile& save, const Value& renamed_maps) {
    Renames renames;
    for (const auto& [old_path, path] : renamed_maps.as_table("renamed_maps")) {
        if (std::find(save.renamed.begin(), save.renamed.end(), old_path) == save.renamed.end())
            renames[normal_path(old_path)] = normal_path(path.as_string("each of renamed_maps"));
    }
    if (renames.empty())
        return;
    save.map = new_path(renames, save.map);
    for (SavedMember& member : save.party) {
        member.map = new_path(renames, member.map);
        member.save_id = new_key(renames, member.save_id);
    }
    save.stores = with_new_keys(renames, save.stores);
    save.areas = with_new_keys(renames, save.areas);
    Value entities = Value::Table{};
    for (auto [id, record] : save.entities.as_table()) {
        if (record["map"].is_string())
            record.set("map", new_path(renames, record["map"].as_string()));
        entities.set(new_key(renames, id), record);
    }
    save.entities = entities;
}

} // namespace wend

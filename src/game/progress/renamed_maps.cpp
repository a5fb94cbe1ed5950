#include <wend/game/progress/renamed_maps.hpp>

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

/// Modules keep their data under save ids at any depth. The ledger's records also have ids and maps as values.
Value with_new_keys(const Renames& renames, const Value& value, bool is_ledgers = false) {
    constexpr std::array<std::string_view, 5> references = {"map", "in", "maker", "parent", "$entity"};
    Value changed = value.is_table() ? Value::Table{} : value.is_list() ? Value::List{} : value;
    if (value.is_table()) {
        for (const auto& [key, field] : value.as_table()) {
            const bool is_reference = is_ledgers && field.is_string() &&
                                      std::find(references.begin(), references.end(), key) != references.end();
            changed.set(new_key(renames, key), is_reference ? Value(new_key(renames, field.as_string()))
                                                            : with_new_keys(renames, field, is_ledgers));
        }
    } else if (value.is_list()) {
        for (const Value& item : value.as_list())
            changed.push(with_new_keys(renames, item, is_ledgers));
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
    for (SaveFile::Member& member : save.party)
        member.id = new_key(renames, member.id);
    for (std::string& id : save.carried)
        id = new_key(renames, id);
    for (Value* part : {&save.stores, &save.areas, &save.by_main})
        *part = with_new_keys(renames, *part);
    for (Value* part : {&save.entities, &save.visit})
        *part = with_new_keys(renames, *part, true);
    if (!save.attempt.is_nil()) {
        SaveFile before = read_save_tree(save.attempt["before"]);
        follow_renames(before, renamed_maps);
        save.attempt.set("before", save_tree(before));
        save.attempt.set("foes", with_new_keys(renames, save.attempt["foes"]));
    }
}

} // namespace wend

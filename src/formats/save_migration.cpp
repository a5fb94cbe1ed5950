#include <wend/formats/save_migration.hpp>

#include <wend/base/error.hpp>

#include <charconv>
#include <climits>

// Version 1 kept an entity in five places: the party's list, "entities", and three of the stores.

namespace wend {
namespace {

/// The map and the object of an id such as "maps/cave.tmx:12", or nothing.
Value source_in_id(const std::string& id) {
    const std::size_t colon = id.rfind(':');
    int object = 0;
    if (colon == std::string::npos || id.find('.') > colon ||
        std::from_chars(id.data() + colon + 1, id.data() + id.size(), object).ptr != id.data() + id.size())
        return Value::Table{};
    return Value::Table{{"map", id.substr(0, colon)}, {"object", object}};
}

Value with_changes(Value::Table changes) {
    return Value::Table{{"changes", std::move(changes)}};
}

Value record_from_version_1(const std::string& id, const Value& old) {
    (void)old.as_table(id);
    if (old["destroyed"] == Value(true))
        return Value::Table{{"gone", true}};
    if (old["map"].is_nil())
        return Value::Table{};
    Value record = source_in_id(id);
    record.merge(with_changes({{"persistent", true}, {"keeps_place", true}}));
    record.set("in", old["map"]);
    record.set("prefab", old["prefab"]);
    record.set("fields", record["map"].is_nil() ? old["fields"] : Value());
    Value place = Value::Table{};
    for (const char* key : {"x", "y", "floor"})
        place.set(key, old[key].or_else(false)); // Which the reader refuses.
    record.set("place", place);
    return record;
}

/// Moves the entries of a store's table to the records, each inside the changes that `wrap` makes of it.
template <class Wrap>
void move_entries(const Value& table, const std::map<std::string, std::string>& ids, Value& records, Wrap wrap) {
    for (const auto& [key, entry] : table.as_table("a store of the library's")) {
        const auto renamed = ids.find(key);
        records.merge(Value::Table{{renamed != ids.end() ? renamed->second : key, wrap(entry)}});
    }
}

} // namespace

Value from_save_version_1(Value root) {
    Value records = Value::Table{};
    if (root["entities"].is_nil())
        root["entities"].fail_wanting("entities", "a table");
    for (const auto& [id, old] : root["entities"].as_table("entities"))
        records.set(id, record_from_version_1(id, old));

    Value::List party;
    std::map<std::string, std::string> ids_by_name; // A spawned member's health and gear went by its name.
    std::int64_t spawned = 0;
    for (const Value& member : root["party"].as_list("party")) {
        const std::string name = member["name"].or_else("").as_string("name");
        std::string id = member["save_id"].or_else("").as_string("save_id");
        Value record = with_changes({{"name", name}});
        if (!member["map"].is_nil()) {
            const int object = member["object"].or_else(0).as_int("object", 0, INT_MAX);
            record.merge(Value::Table{{"map", member["map"]}, {"object", object}});
            id = id.empty() ? fmt::format("{}:{}", member["map"].as_string("map"), object) : id;
        } else if (id.empty()) {
            ids_by_name.emplace(name, id = fmt::format("spawned:{}", ++spawned));
        }
        for (const char* flag : {"persistent", "keeps_place"}) {
            if (member[flag].or_else(false).as_bool(flag))
                record.merge(with_changes({{flag, true}}));
        }
        record.set("prefab", member["prefab"]);
        record.set("fields", member["fields"].as_table("fields"));
        record.set("was_member", true);
        records.set(id, record);
        party.emplace_back(Value::Table{{"id", id}, {"name", name}});
    }

    const auto kept = [](const char* key) {
        return [key](const Value& entry) {
            Value record = with_changes({{"_kept", Value::Table{{key, entry}}}});
            record.set("was_member", true);
            return record;
        };
    };
    Value stores = root["stores"], inventory = stores["wend.inventory"];
    move_entries(stores["wend.entities"], {}, records, [](const Value& saved) {
        return with_changes({{"saved", saved}});
    });
    move_entries(stores["wend.fighters"], ids_by_name, records, kept("fighter"));
    move_entries(inventory["equipment"], ids_by_name, records, kept("worn"));
    if (inventory.is_table()) {
        inventory.set("equipment", {});
        stores.set("wend.inventory", inventory);
    }
    if (stores.is_table()) {
        stores.set("wend.entities", {});
        stores.set("wend.fighters", {});
    }
    root.set("stores", stores);
    root.set("entities", records);
    root.set("party", party);
    root.set("spawned", spawned);
    root.set("entrance", root["place"]);
    return root;
}

} // namespace wend

#include <wend/formats/save_file.hpp>

#include <wend/base/limits.hpp>
#include <wend/formats/json.hpp>
#include <wend/formats/save_migration.hpp>

#include <charconv>
#include <climits>

namespace wend {
namespace {

constexpr std::string_view format_name = "wend save";

Value table_in(const Value& parent, std::string_view key) {
    if (!parent[key].is_table() && !parent[key].is_list())
        parent[key].fail_wanting(key, "a table");
    return parent[key];
}

Value table_of_tables(const Value& parent, std::string_view key) {
    const Value tables = table_in(parent, key);
    for (const auto& [name, table] : tables.as_table(key))
        (void)table.as_table(name);
    return tables;
}

std::int64_t count_in(const Value& parent, std::string_view key) {
    const std::int64_t count = parent[key].as_integer(key);
    if (count < 0 || count > std::int64_t{1} << 53U)
        parent[key].fail_wanting(key, "a count");
    return count;
}

Value optional_table(const Value& parent, std::string_view key) {
    return parent[key].is_nil() ? Value() : Value(parent[key].as_table(key));
}

void check_record(const std::string& id, const Value& record) {
    const auto name = [&](std::string_view key) { return fmt::format("the {} of {}", key, id); };
    for (const char* key : {"map", "in", "maker", "role"})
        (void)record[key].or_else("").as_string(name(key));
    (void)record["object"].or_else(0).as_int(name("object"), 0, INT_MAX);
    for (const char* key : {"fields", "changes", "place"})
        (void)record[key].as_table(name(key));
    if (const Value& prefab = record["prefab"]; !prefab.is_nil() && !prefab.is_string() && !prefab.is_table())
        prefab.fail_wanting(name("prefab"), "a name or a table");
    const Value& place = record["place"];
    (void)place["floor"].or_else(0).as_int(name("floor"), -128, 127);
    for (const char* axis : {"x", "y"})
        (void)place[axis].or_else(0).as_number(name(axis), -2.0 * limits::coordinate, 2.0 * limits::coordinate);
}

Value records_in(const Value& parent) {
    const Value records = table_of_tables(parent, "entities").as_table();
    for (const auto& [id, record] : records.as_table())
        check_record(id, record);
    return records;
}

SaveFile::Spot read_spot(const Value& root, const std::string& key) {
    const auto axis = [&](const char* name) {
        return root[key][name].as_number(key + '.' + name, -limits::coordinate, limits::coordinate);
    };
    return {Vec2::round(axis("x"), axis("y")), root[key]["floor"].as_int(key + ".floor", -128, 127)};
}

Value spot_value(const SaveFile::Spot& spot) {
    return Value::Table{{"x", spot.at.x.to_double()}, {"y", spot.at.y.to_double()}, {"floor", spot.floor}};
}

std::vector<std::string> texts_in(const Value& root, const std::string& key) {
    std::vector<std::string> texts;
    for (const Value& text : root[key].as_list(key))
        texts.push_back(text.as_string("each of " + key));
    return texts;
}

void read_present(const Value& root, SaveFile& save) {
    save.stage = optional_table(root, "stage");
    (void)save.stage["music"].or_else("").as_string("stage.music");
    (void)save.stage["zoom"].or_else(1).as_number("stage.zoom", 1.0 / 64, 64);
    (void)save.stage["spacing"].or_else(0).as_number("stage.spacing", 0, 256);
    save.visit = optional_table(root, "visit");
    if (!save.visit.is_nil())
        save.visit.set("entities", records_in(save.visit));
    for (const char* key : {"tiles", "layers", "entered_with", "locals"})
        (void)save.visit[key].as_table(key);
    for (const Value& each : save.visit["luck"].as_list("luck"))
        (void)each.as_integer("luck");
    save.by_main = optional_table(root, "by_main");
    for (const auto& [id, changes] : save.by_main.as_table())
        (void)changes.as_table(id);
    save.attempt = optional_table(root, "attempt");
    if (!save.attempt.is_nil()) {
        (void)read_save_tree(save.attempt["before"]);
        (void)save.attempt["foes"].as_table("attempt.foes");
    }
}

/// What takes the most room in its text, as a maker would name it.
std::string largest_part(const SaveFile& save) {
    std::pair<std::size_t, std::string> largest;
    const auto weigh = [&](const std::string& name, const Value& part) {
        largest = std::max(largest, std::pair(to_json(part, 1).size(), name));
    };
    const auto weigh_keys = [&](const std::string& name, const Value& data) {
        if (!data.is_table() || !data["$pairs"].is_nil())
            return weigh(name, data);
        for (const auto& [key, part] : data.as_table())
            weigh(fmt::format("{}.{}", name, key), part);
    };
    weigh_keys("wend.saved", save.saved);
    for (const auto& [name, store] : save.stores.as_table())
        weigh_keys(fmt::format("wend.store(\"{}\")", name), store);
    for (const auto& [map, changes] : save.areas.as_table())
        weigh("what has changed in " + map, changes);
    weigh("the entities that last", save.entities);
    weigh("the present area", save.visit);
    return largest.second;
}

} // namespace

SaveFile read_save_tree(const Value& root) {
    SaveFile save{root["game_version"].as_int("game_version", 0, INT_MAX), count_in(root, "sequence"),
                  count_in(root, "ticks_played")};
    // As text, since many tools that touch JSON round a number of 64 bits.
    const std::string& random = root["random"].as_string("random");
    const auto [end, error] = std::from_chars(random.data(), random.data() + random.size(), save.random, 16);
    if (error != std::errc() || end != random.data() + random.size())
        root["random"].fail_wanting("random", "up to 16 hexadecimal digits");
    save.spawned = count_in(root, "spawned");

    const Value& place = root["place"];
    save.map = place["map"].as_string("place.map");
    save.area_name = place["name"].or_else("").as_string("place.name");
    save.place = read_spot(root, "place");
    save.entrance = read_spot(root, "entrance");
    save.facing = direction_named(place["facing"].as_string("place.facing"));

    save.saved = table_in(root, "saved");
    save.stores = table_in(root, "stores").as_table("stores");
    save.entities = records_in(root);
    for (const Value& member : root["party"].as_list("party")) {
        save.party.push_back({member["id"].as_string("a member's id"), member["name"].or_else("").as_string("name")});
        if (save.entities[save.party.back().id]["prefab"].is_nil())
            Value().fail_wanting("a member's prefab", "a name or a table");
    }
    if (save.party.empty())
        fail("its party is empty");
    save.carried = texts_in(root, "carried");
    save.areas = table_of_tables(root, "areas");
    for (const auto& [map, area] : save.areas.as_table())
        (void)area["tiles"].as_table("tiles");
    read_present(root, save);
    save.renamed = texts_in(root, "renamed");
    return save;
}

SaveFile parse_save(std::string_view text, const std::string& file) {
    if (text.size() > SaveFile::most_bytes)
        fail_at({file}, "it is too large for a save, which can be {} MiB", SaveFile::most_bytes >> 20U);
    int version = 0;
    try {
        const Value root = parse_json(text, {file});
        if (root["format"] != format_name)
            fail("it does not have \"format\": \"{}\"", format_name);
        version = root["version"].as_int("version", 1, INT_MAX);
        if (version <= SaveFile::version)
            return read_save_tree(version == 1 ? from_save_version_1(root) : root);
    } catch (const Error& error) {
        fail_at(error.placed({file}).place, "this save is damaged: {}", error.cause);
    }
    fail_at({file}, "a newer version of Wend wrote this save: its format is {}, and this one reads up to {}", version,
            SaveFile::version);
}

Value save_tree(const SaveFile& save) {
    Value::List party;
    for (const SaveFile::Member& member : save.party)
        party.emplace_back(Value::Table{{"id", member.id}, {"name", member.name}});
    Value place = spot_value(save.place);
    place.merge(Value::Table{{"map", save.map}, {"name", save.area_name}, {"facing", name_of(save.facing)}});
    Value root = Value::Table{{"format", format_name},
                              {"version", SaveFile::version},
                              {"game_version", save.game_version},
                              {"sequence", save.sequence},
                              {"ticks_played", save.ticks_played},
                              {"random", fmt::format("{:016x}", save.random)},
                              {"spawned", save.spawned},
                              {"place", place},
                              {"entrance", spot_value(save.entrance)},
                              {"party", party},
                              {"carried", Value::List(save.carried.begin(), save.carried.end())},
                              {"saved", save.saved},
                              {"stores", save.stores},
                              {"entities", save.entities},
                              {"areas", save.areas},
                              {"renamed", Value::List(save.renamed.begin(), save.renamed.end())}};
    root.set("stage", save.stage);
    root.set("visit", save.visit);
    root.set("by_main", save.by_main);
    root.set("attempt", save.attempt);
    return root;
}

std::string save_text(const SaveFile& save) {
    std::string text = to_json(save_tree(save), 1) + '\n';
    if (text.size() > SaveFile::most_bytes)
        fail("the save would be over {} MiB, and its largest part is {}", SaveFile::most_bytes >> 20U,
             largest_part(save));
    return text;
}

} // namespace wend

#include <wend/formats/save_file.hpp>

#include <wend/base/limits.hpp>
#include <wend/formats/json.hpp>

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

void check_record(const std::string& id, const Value& record) {
    if (record["map"].is_nil())
        return;
    (void)record["map"].as_string("the map of " + id);
    (void)record["floor"].as_int("the floor of " + id, -128, 127);
    for (const char* axis : {"x", "y"})
        (void)record[axis].as_number(fmt::format("the {} of {}", axis, id), -limits::coordinate, limits::coordinate);
}

SavedMember read_member(const Value& member) {
    if (!member["prefab"].is_string() && !member["prefab"].is_table())
        member["prefab"].fail_wanting("a member's prefab", "a name or a table");
    return {member["name"].or_else("").as_string("name"),
            member["save_id"].or_else("").as_string("save_id"),
            member["prefab"],
            member["fields"].as_table("fields"),
            member["map"].or_else("").as_string("map"),
            member["object"].or_else(0).as_int("object", 0, INT_MAX),
            member["persistent"].or_else(false).as_bool("persistent"),
            member["keeps_place"].or_else(false).as_bool("keeps_place")};
}

Value member_value(const SavedMember& member) {
    Value value = Value::Table{{"prefab", member.prefab}};
    const auto set_unless = [&](std::string_view key, const Value& field, const Value& usual) {
        value.set(key, field == usual ? Value() : field);
    };
    set_unless("name", member.name, "");
    set_unless("save_id", member.save_id, "");
    set_unless("fields", member.fields, Value::Table{});
    set_unless("map", member.map, "");
    set_unless("object", member.object, 0);
    set_unless("persistent", member.persistent, false);
    set_unless("keeps_place", member.keeps_place, false);
    return value;
}

SaveFile read_contents(const Value& root) {
    SaveFile save{root["game_version"].as_int("game_version", 0, INT_MAX), count_in(root, "sequence"),
                  count_in(root, "ticks_played")};
    // As text, since many tools that touch JSON round a number of 64 bits.
    const std::string& random = root["random"].as_string("random");
    const auto [end, error] = std::from_chars(random.data(), random.data() + random.size(), save.random, 16);
    if (error != std::errc() || end != random.data() + random.size())
        root["random"].fail_wanting("random", "up to 16 hexadecimal digits");

    const Value& place = root["place"];
    save.map = place["map"].as_string("place.map");
    save.area_name = place["name"].or_else("").as_string("place.name");
    save.at = Vec2::round(place["x"].as_number("place.x", -limits::coordinate, limits::coordinate),
                          place["y"].as_number("place.y", -limits::coordinate, limits::coordinate));
    save.floor = place["floor"].as_int("place.floor", -128, 127);
    save.facing = direction_named(place["facing"].as_string("place.facing"));
    for (const Value& member : root["party"].as_list("party"))
        save.party.push_back(read_member(member));
    if (save.party.empty())
        fail("its party is empty");

    save.saved = table_in(root, "saved");
    save.stores = table_in(root, "stores").as_table("stores");
    save.entities = table_of_tables(root, "entities");
    for (const auto& [id, record] : save.entities.as_table())
        check_record(id, record);
    save.areas = table_of_tables(root, "areas");
    for (const auto& [map, area] : save.areas.as_table())
        (void)area["tiles"].as_table("tiles");
    for (const Value& path : root["renamed"].as_list("renamed"))
        save.renamed.push_back(path.as_string("each of renamed"));
    return save;
}

} // namespace

SaveFile parse_save(std::string_view text, const std::string& file) {
    if (text.size() > SaveFile::most_bytes)
        fail_at({file}, "a save can be {} MiB", SaveFile::most_bytes >> 20U);
    int version = 0;
    try {
        const Value root = parse_json(text, {file});
        if (root["format"] != format_name)
            fail("it does not have \"format\": \"{}\"", format_name);
        version = root["version"].as_int("version", 1, INT_MAX);
        if (version <= SaveFile::version)
            return read_contents(root);
    } catch (const Error& error) {
        fail_at(error.placed({file}).place, "this save is damaged: {}", error.cause);
    }
    fail_at({file}, "a newer version of Wend wrote this save: its format is {}, and this one reads up to {}", version,
            SaveFile::version);
}

std::string save_text(const SaveFile& save) {
    Value::List party;
    for (const SavedMember& member : save.party)
        party.push_back(member_value(member));
    const Value::Table place{{"map", save.map},
                             {"name", save.area_name},
                             {"x", save.at.x.to_double()},
                             {"y", save.at.y.to_double()},
                             {"floor", save.floor},
                             {"facing", name_of(save.facing)}};
    const Value root = Value::Table{{"format", format_name},
                                    {"version", SaveFile::version},
                                    {"game_version", save.game_version},
                                    {"sequence", save.sequence},
                                    {"ticks_played", save.ticks_played},
                                    {"random", fmt::format("{:016x}", save.random)},
                                    {"place", place},
                                    {"party", party},
                                    {"saved", save.saved},
                                    {"stores", save.stores},
                                    {"entities", save.entities},
                                    {"areas", save.areas},
                                    {"renamed", Value::List(save.renamed.begin(), save.renamed.end())}};
    std::string text = to_json(root, 1) + '\n';
    if (text.size() > SaveFile::most_bytes)
        fail("a save can be {} MiB", SaveFile::most_bytes >> 20U);
    return text;
}

} // namespace wend

#include <wend/game/roster.hpp>

#include <wend/game/persistence.hpp>
#include <wend/game/save_data.hpp>
#include <wend/script/recipe.hpp>

namespace wend {
namespace {

/// Marks one that game.lua lists. A load makes it from there, hooks and all.
struct Listed {};

std::vector<Recipe> starting_line(Scripts& scripts, const Settings& settings) {
    Value::List prefabs = settings.all["party"].as_list("party");
    prefabs.insert(prefabs.begin(), settings.all["hero"].or_else("playable"));
    std::vector<Recipe> line;
    std::map<std::string, int> namesakes;
    for (const Value& each : prefabs) {
        const Value data = scripts.prefabs.get(each)->data;
        Value fields;
        if (line.empty()) {
            fields.set("name", "hero");
            if (data["sprite"].is_nil())
                fields.set("sprite", scripts.run_file("wend/default_sprite.lua"));
        } else if (each.is_string() && data["name"].is_nil()) {
            fields.set("name", each);
        }
        const std::string name = fields["name"].or_else(data["name"]).or_else("").as_string("name");
        const int number = ++namesakes[name];
        fields.set("save_id", data["save_id"].or_else(
                                  fmt::format("party:{}{}", name, number > 1 ? fmt::format("#{}", number) : "")));
        line.push_back({each, fields});
    }
    return line;
}

Entity make_member(Scripts& scripts, const Recipe& recipe) {
    const Entity member = scripts.world.create();
    build_entity(scripts, member, scripts.prefabs.get(recipe.prefab), recipe.fields);
    member.add(recipe);
    join_party(scripts.world, member);
    return member;
}

Recipe recipe_of(Entity member) {
    if (const auto* origin = member.find<Origin>())
        return {origin->prefab, origin->fields};
    return member.has<Recipe>() ? member.get<Recipe>() : Recipe{"character"};
}

bool has_function(const Value& value) {
    return is_function(value) ||
           (value.is_table() && std::any_of(value.as_table().begin(), value.as_table().end(),
                                            [](const auto& field) { return has_function(field.second); }));
}

} // namespace

void make_starting_party(Scripts& scripts, const Settings& settings) {
    for (const Recipe& recipe : starting_line(scripts, settings))
        make_member(scripts, recipe).add<Listed>();
}

std::vector<SavedMember> record_party(World& world) {
    std::vector<SavedMember> members;
    for (const Entity member : world.party.members) {
        const Recipe recipe = recipe_of(member);
        const Persistent persistent = member.has<Persistent>() ? member.get<Persistent>() : Persistent{};
        const Place source = member.has<Source>() ? member.get<Source>().place : Place{};
        if (!member.has<Listed>() && (has_function(recipe.prefab) || has_function(recipe.fields))) {
            world.log.warn({}, fmt::format("a save cannot keep the functions that the party's \"{}\" was spawned with; "
                                           "put them in a file under prefabs/",
                                           name_of(member)));
        }
        members.push_back({std::string(name_of(member)), persistent.save_id,
                           only_data(recipe.prefab).or_else("character"),
                           member.has<Listed>() ? Value() : only_data(recipe.fields), source.file, source.object,
                           persistent.is_on, persistent.keeps_place});
    }
    return members;
}

void make_saved_party(Scripts& scripts, const Settings& settings, const std::vector<SavedMember>& members) {
    const std::vector<Recipe> line = starting_line(scripts, settings);
    for (const SavedMember& saved : members) {
        const auto listed = std::find_if(line.begin(), line.end(),
                                         [&](const Recipe& each) { return each.fields["save_id"] == saved.save_id; });
        const bool is_gone =
            listed == line.end() && saved.prefab.is_string() && !scripts.prefabs.exists(saved.prefab.as_string());
        if (is_gone && (scripts.world.leader() || &saved != &members.back())) {
            scripts.world.log.warn(
                {}, fmt::format("the save's party has a {}, which the game no longer has; it is left out",
                                saved.prefab.describe()));
            continue;
        }
        const Entity member = make_member(scripts, listed != line.end() ? *listed : Recipe{saved.prefab, saved.fields});
        if (listed != line.end()) {
            member.add<Listed>();
        } else {
            member.add(Persistent{saved.save_id, saved.persistent, saved.keeps_place});
            if (saved.prefab.is_string() && (!saved.map.empty() || saved.keeps_place))
                member.add(Origin{saved.prefab.as_string(), saved.fields});
        }
        if (!saved.map.empty())
            member.add(Source{{saved.map, 0, saved.object, saved.name}});
        scripts.world.rename(member, saved.name);
    }
}

} // namespace wend

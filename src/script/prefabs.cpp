#include <wend/script/prefabs.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/script/scripts.hpp>

#include <utility>

namespace wend {
namespace {

std::string stem_of(std::string_view path) {
    return without_extension(path.substr(path.rfind('/') + 1));
}

bool is_present(const Value& component) {
    return !component.is_nil() && !component.is_false();
}

/// Whether an entity made from this data gets that component. A walker or a velocity brings motion with it.
bool will_have(const Value& data, std::string_view component) {
    if (component == "motion" && data[component].is_nil())
        return is_present(data["walker"]) || is_present(data["velocity"]);
    return is_present(data[component]);
}

void check_declaration(const std::string& name, const Value& field) {
    try {
        refuse_unknown_keys(field, "key", {"type", "default", "description", "choices", "lasts"});
        (void)field["lasts"].or_else(true).as_bool("lasts");
        (void)index_of_name("type", field["type"].as_string("type"), field_types);
    } catch (const Error& error) {
        fail("fields.{}: {}", name, error.cause);
    }
}

void check_type(const std::string& name, const Value& field, const Value& value) {
    const std::string& type = field["type"].as_string();
    if (value.is_nil() || value.is_false())
        return;
    if (type == "boolean")
        (void)value.as_bool(name);
    else if (type == "integer")
        (void)value.as_integer(name);
    else if (type == "number")
        (void)value.as_number(name);
    else if (type == "string" || type == "file")
        (void)value.as_string(name);
    else if (type == "color")
        (void)to_color(value, name);
    else if (type == "entity")
        (void)to_entity(value, name);
    for (const Value& point : type == "path" ? value.as_list(name) : Value::List{})
        (void)to_vector(point, "each point of " + name);

    std::vector<std::string> choices;
    for (const Value& choice : field["choices"].as_list("choices"))
        choices.push_back(choice.as_string("each choice"));
    if (!choices.empty())
        (void)index_of_name(name, value.as_string(name), choices);
}

} // namespace

Prefabs::Prefabs(Scripts& of_scripts) : scripts(of_scripts) {
    for (const EmbeddedFile& file : library_files_of_engine()) {
        if (file.path.starts_with("wend/prefabs/"))
            library_files.emplace(stem_of(file.path), file.path);
    }
    forget();
}

Prefabs::ByPath Prefabs::forget() {
    game_files.clear();
    for (const std::string& path : scripts.world.files.list("prefabs")) {
        if (extension_of(path) == ".lua")
            game_files.emplace(stem_of(path), path);
    }
    recent_tables.clear();
    return std::exchange(loaded, {});
}

bool Prefabs::exists(std::string_view name) const {
    return game_files.contains(name) || library_files.contains(name);
}

std::vector<std::string> Prefabs::names() const {
    std::set<std::string> all;
    for (const auto& keys : {keys_of(game_files), keys_of(library_files)})
        all.insert(keys.begin(), keys.end());
    return {all.begin(), all.end()};
}

std::shared_ptr<Prefab> Prefabs::get(const Value& name_or_table) {
    if (!name_or_table.is_string()) {
        for (const auto& [table, prefab] : recent_tables) {
            if (table == name_or_table)
                return prefab;
        }
        auto prefab = resolve(name_or_table, "", {});
        recent_tables.emplace_front(name_or_table, prefab);
        recent_tables.resize(std::min<std::size_t>(recent_tables.size(), 8));
        return prefab;
    }
    const std::string& name = name_or_table.as_string();
    const auto [own, end] = game_files.equal_range(name);
    if (own != end && std::next(own) != end)
        fail_at({std::next(own)->second}, "{} is the prefab \"{}\" already", own->second, name);
    // A game's prefab replaces the library's of the same name, and can extend it.
    const auto built_in = library_files.find(name);
    const bool extends_its_namesake = own != end && !loading.empty() && loading.back() == own->second;
    if (built_in != library_files.end() && (own == end || extends_its_namesake))
        return load(name, built_in->second);
    if (own == end)
        fail_unknown("prefab", name, names());
    return load(name, own->second);
}

std::shared_ptr<Prefab> Prefabs::load(const std::string& name, const std::string& path) {
    if (const auto found = loaded.find(path); found != loaded.end())
        return found->second;
    if (std::find(loading.begin(), loading.end(), path) != loading.end())
        fail("prefabs extend one another in a circle: {}, {}", fmt::join(loading, ", "), path);
    if (loading.size() == limits::nesting)
        fail("prefabs can extend one another {} deep", limits::nesting);
    loading.push_back(path);
    try {
        const Value table = scripts.run_file(path);
        if (!table.is_table())
            table.fail_wanting("what a prefab's file returns", "a table of named fields");
        auto prefab = resolve(table, name, {path});
        loading.pop_back();
        return loaded[path] = prefab;
    } catch (const Error& error) {
        loading.pop_back();
        throw error.placed({path});
    }
}

std::shared_ptr<Prefab> Prefabs::resolve(const Value& table, const std::string& name, const Place& place) {
    (void)table.as_table("a prefab");
    auto prefab = std::make_shared<Prefab>(Prefab{{}, place, Value::Table{}, {}, table});
    if (const Value& base_name = table["extends"]; !base_name.is_nil()) {
        const std::shared_ptr<Prefab> base = get(base_name.as_string("extends"));
        prefab->lineage = base->lineage;
        prefab->data = base->data;
    }
    if (!name.empty())
        prefab->lineage.insert(prefab->lineage.begin(), name);
    Value own = table;
    own.set("extends", {});
    prefab->data = overlay(prefab->data, own);
    return prefab;
}

const ComponentType* Prefabs::shortcut_owner(const Value& data, std::string_view field) const {
    for (const ComponentType& type : scripts.schema.components) {
        if (type.shortcuts && will_have(data, type.name) && type.find(field) != nullptr)
            return &type;
    }
    return nullptr;
}

bool Prefabs::is_built_in(std::string_view key) const {
    return key == "fields" || scripts.schema.entity.find(key) != nullptr || scripts.schema.find(key) != nullptr;
}

void Prefabs::check_key(const Value& data, const std::string& key, const Value& value) const {
    if (const Value& field = data["fields"][key]; field.is_table())
        return check_type(key, field, value);
    if (key.starts_with("on_"))
        return scripts.hooks.check_hook(key, value);
    if (key == "states")
        return check_states(scripts, value);
    if (key.size() <= 3 || is_built_in(key) || is_function(value) || scripts.lua_components.contains(key))
        return;
    // Any other key is the entity's own, unless it is so like a known one that it must be a slip.
    std::vector<std::string> known = settable_fields(data);
    for (const ComponentType& type : scripts.schema.components)
        known.push_back(type.name);
    known.insert(known.end(), {"extends", "fields", "states"});
    const std::string nearest = nearest_name(key, known);
    if (!nearest.empty() && edit_distance(key, nearest) <= (key.size() > 7 ? 2 : 1))
        fail(R"(no field "{}"; did you mean "{}"? If it is your own, declare it in `fields`)", key, nearest);
}

Value Prefabs::overlay(Value data, const Value& fields) const {
    const Value before = data;
    Value layer = fields;
    for (const auto& [name, field] : fields["fields"].as_table("fields")) {
        if (field.is_false())
            continue;
        if (layer[name].is_nil())
            layer.set(name, field["default"]);
    }
    for (const auto& [key, value] : fields.as_table()) {
        if (scripts.schema.find(key) != nullptr && value == Value(true))
            layer.set(key, Value::Table{});
    }
    data.merge(layer);
    for (const auto& entry : fields["fields"].as_table()) {
        if (!entry.second.is_false())
            check_declaration(entry.first, data["fields"][entry.first]);
    }

    for (const auto& [key, value] : layer.as_table()) {
        if (const ComponentType* owner = shortcut_owner(data, key)) {
            data.set(key, {});
            data.merge(Value::Table{{owner->name, Value::Table{{key, value}}}});
        } else if (const ComponentType* type = scripts.schema.find(key); type != nullptr && is_present(value)) {
            for (const auto& entry : value.as_table(key))
                (void)type->field(entry.first);
        } else if (before[key].is_nil() || key == "states" || data["fields"][key].is_table()) {
            check_key(data, key, data[key]);
        }
    }
    return data;
}

std::string Prefabs::type_of(const Value& data, std::string_view field) const {
    if (const Value& declared = data["fields"][field]; declared.is_table())
        return declared["type"].as_string();
    const std::size_t dot = field.find('.');
    const std::string_view head = field.substr(0, dot);
    const ComponentType* type = scripts.schema.find(head);
    if (type != nullptr && dot == std::string_view::npos)
        return "table";
    if (type == nullptr && dot != std::string_view::npos)
        return type_of(data, head).empty() ? "" : "any";
    if (scripts.lua_components.contains(head))
        return "table";
    if (type == nullptr)
        type = shortcut_owner(data, field);
    const Field* found = (type != nullptr ? *type : scripts.schema.entity).find(field.substr(dot + 1));
    return found != nullptr && found->set ? found->type : "";
}

std::vector<std::string> Prefabs::settable_fields(const Value& data) const {
    std::vector<std::string> all = keys_of(data["fields"].as_table());
    const auto add = [&](const ComponentType& type, const std::string& prefix) {
        for (const Field& field : type.fields) {
            if (field.set)
                all.push_back(prefix + field.name);
        }
    };
    add(scripts.schema.entity, "");
    for (const ComponentType& type : scripts.schema.components) {
        if (will_have(data, type.name))
            add(type, type.shortcuts ? "" : type.name + '.');
    }
    return all;
}

} // namespace wend

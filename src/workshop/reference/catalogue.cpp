#include <wend/workshop/reference/catalogue.hpp>

#include <wend/game/game.hpp>
#include <wend/script/schema/entity_fields.hpp>

namespace wend {
namespace {

/// Removes and returns the text before a separator.
std::string_view take(std::string_view& text, std::string_view separators) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.find_first_not_of(separators, part.size()), text.size()));
    return part;
}

void append(std::string& paragraph, std::string_view line) {
    paragraph.append(paragraph.empty() ? "" : " ").append(line);
}

std::string lua_text(const Value& value) {
    std::vector<std::string> parts;
    if (value.is_list()) {
        for (const Value& each : value.as_list())
            parts.push_back(lua_text(each));
    } else if (value.is_table()) {
        for (const auto& [key, each] : value.as_table())
            parts.push_back(key + " = " + lua_text(each));
    } else {
        return value.is_nil() ? "" : value.is_number() ? fmt::format("{}", value.as_number()) : value.describe();
    }
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

/// Files a declaration under its module or class, and leaves it its short name.
void add(Catalogue& catalogue, Declaration declaration, bool even_if_private = false) {
    const std::size_t cut = declaration.name.find_last_of(".:");
    const std::string owner = declaration.name.substr(0, cut);
    declaration.name.erase(0, cut + 1);
    if (even_if_private || !declaration.name.starts_with('_'))
        (owner.starts_with("wend") ? catalogue.modules : catalogue.classes)[owner].members.push_back({declaration});
}

void add_type(Catalogue& catalogue, const Declaration& type) {
    if (type.sort == Declaration::alias)
        return catalogue.aliases.push_back(type);
    Topic& topic = catalogue.classes[type.name];
    topic.parent = type.type.empty() ? topic.parent : type.type;
    topic.description = topic.description.empty() ? type.description : topic.description;
}

/// Reads what `annotated_declarations` leaves: values such as `wend.saved`.
void add_values(Catalogue& catalogue, std::string_view path, std::string_view source) {
    Declaration next;
    std::string class_name;
    while (!source.empty()) {
        std::string_view line = source.substr(0, source.find('\n'));
        source.remove_prefix(std::min(line.size() + 1, source.size()));
        const std::string_view first = take(line, " ");
        if (first == "---") {
            append(next.description, line);
        } else if (first == "---@class") {
            class_name = next.type = take(line, ": ");
        } else if (first == "---@type") {
            class_name.clear();
            next.type = line;
        } else if (!first.starts_with("---")) {
            if (first.starts_with("wend.") && line.starts_with('=') && !next.type.empty() &&
                first.substr(5) != class_name) {
                next.name = first;
                next.file = path;
                add(catalogue, next);
            }
            // A class that lives in a local is the library's own business.
            if (first == "local" && !class_name.empty() && next.type == class_name)
                catalogue.classes.erase(class_name);
            next = {};
        }
    }
}

std::vector<Member> fields_of(const ComponentType& type, World& world) {
    const Entity fresh = world.create();
    // One that has nothing to set may be only the engine's to add.
    if (type.add &&
        std::any_of(type.fields.begin(), type.fields.end(), [](const Field& each) { return bool(each.set); }))
        type.add(world, fresh);
    std::vector<Member> members;
    for (const Field& field : type.fields) {
        members.push_back(
            {{.name = field.name, .read_only = !field.set, .type = field.type, .description = field.description},
             field.set ? lua_text(field.get(world, fresh)) : ""});
    }
    return members;
}

/// An event, which the library declares as a field of the type `fun(...)`.
Declaration as_function(std::string_view prefix, const Declaration& field) {
    Declaration event = parse_declaration(
        fmt::format("{}{}{}", prefix, field.name, field.type.substr(field.type.find('('))), field.description);
    event.file = field.file;
    return event;
}

/// The comment that a file begins with.
std::string heading_of(std::string_view source) {
    std::string text;
    while (source.starts_with("-- ")) {
        append(text, source.substr(3, source.find('\n') - 3));
        source.remove_prefix(source.find('\n') + 1);
    }
    return text;
}

void add_prefabs(Catalogue& catalogue, Scripts& scripts) {
    for (const EmbeddedFile& file : library_files_of_engine()) {
        if (!file.path.starts_with("wend/prefabs/"))
            continue;
        const Value table = scripts.run_file(std::string(file.path));
        std::string_view name = file.path.substr(file.path.rfind('/') + 1);
        Topic& topic = catalogue.prefabs[std::string(take(name, "."))];
        topic = {table["extends"].or_else("").as_string(), heading_of(file.bytes)};
        for (const auto& [key, field] : table["fields"].as_table()) {
            const ValueType declared = declared_type(scripts.api.types, field);
            const std::string type = !field["choices"].is_nil()
                                         ? fmt::format("\"{}\"", fmt::join(declared.choices, "\"|\""))
                                     : declared.name.empty() ? field["type"].as_string()
                                                             : declared.name;
            topic.members.push_back(
                {{.name = key, .type = type, .description = field["description"].or_else("").as_string()},
                 lua_text(field["default"])});
        }
    }
}

} // namespace

Catalogue gather_catalogue(bool with_private) {
    const Files files = with_library_art({});
    Log log;
    Play play(files, log, {.is_bare_map = true});
    const Schema& schema = play.scripts.schema;

    Catalogue catalogue;
    catalogue.classes["Entity"].members = fields_of(schema.entity, play.world);
    for (const Declaration& each : play.scripts.api.declarations()) {
        if (each.file.empty())
            add(catalogue, each, with_private);
    }
    // Every file, since some modules are loaded only when they are needed.
    for (const EmbeddedFile& file : library_files_of_engine()) {
        if (!file.path.ends_with(".lua"))
            continue;
        for (const Declaration& each : annotated_declarations(file.path, file.bytes)) {
            if (each.is_type())
                add_type(catalogue, each);
            else
                add(catalogue, each);
        }
        add_values(catalogue, file.path, file.bytes);
    }
    std::erase_if(catalogue.classes, [](const auto& entry) {
        return entry.first.starts_with('_') || (entry.second.members.empty() && entry.second.parent.empty());
    });
    std::erase_if(catalogue.aliases, [](const Declaration& alias) { return alias.name.starts_with('_'); });
    for (const ComponentType& type : schema.components) {
        catalogue.components[type.name] = {"", type.description, fields_of(type, play.world)};
        if (type.shortcuts)
            catalogue.shortcut_components.push_back(type.name);
    }
    const auto add_hooks = [&](const auto& events) {
        for (const auto& [name, parameters, description] : events)
            catalogue.hooks.push_back(parse_declaration(fmt::format("on_{}({})", name, parameters), description));
    };
    add_hooks(script_hook_declarations);
    add_hooks(event_declarations);
    for (const Member& event : catalogue.classes.at("EntityEvents").members)
        catalogue.hooks.push_back(as_function("on_", event.declaration));
    catalogue.classes.erase("EntityEvents");
    for (Member& event : catalogue.classes.at("Events").members)
        event.declaration = as_function("", event.declaration);
    add_prefabs(catalogue, play.scripts);
    catalogue.field_types = keys_of(play.scripts.api.types.words());
    return catalogue;
}

} // namespace wend

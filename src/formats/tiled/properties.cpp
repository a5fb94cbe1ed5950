#include <wend/formats/tiled/properties.hpp>

#include <wend/base/path.hpp>

#include <limits>

namespace wend::tiled {
namespace {

std::string_view kind_of(const Value& value) {
    if (value.is_number())
        return value.is_integer() ? "int" : "float";
    if (value.is_table())
        return "class";
    if (value.is_list())
        return "list";
    return value.is_bool() ? "bool" : "string";
}

/// Tiled numbers an enum's values by their order, or gives each a bit.
Value enum_text(const Node& definition, std::int64_t number) {
    const std::vector<Node> names = definition["values"].children();
    if (!definition["valuesAsFlags"].flag())
        return number >= 0 && number < std::ssize(names) ? Value(names[static_cast<std::size_t>(number)].text())
                                                         : number;
    std::vector<std::string> chosen;
    for (std::size_t bit = 0; bit < std::min<std::size_t>(names.size(), 32); ++bit) {
        if ((number >> bit & 1) != 0)
            chosen.push_back(names[bit].text());
    }
    return fmt::format("{}", fmt::join(chosen, ","));
}

} // namespace

std::optional<Color> read_color(const Node& node) {
    if (node.text().empty())
        return std::nullopt;
    const std::string digits = node.text().substr(node.text().starts_with('#') ? 1 : 0);
    const auto color = Color::parse('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
    if (!color)
        node.blamed_for([&] { node.value().fail_wanting(node.key(), "a colour such as \"#ff8000\""); });
    return color;
}

PropertyReader::PropertyReader(const Files& files, Log& log, std::string map_folder) : folder(std::move(map_folder)) {
    for (const std::string& path : files.list("", false)) {
        if (extension_of(path) != ".tiled-project")
            continue;
        const Node project(projects.emplace_back(Document::from_json(files.read_text(path), path)));
        for (const Node& type : project["propertyTypes"].children()) {
            if (type["name"].text().empty())
                fail_at(type.place(), "a custom type has no name");
            custom_types.emplace(type["name"].text(), type);
        }
        // Classes that were made from prefabs only show their defaults: the prefabs may have changed since.
        if (const auto made = custom_types.find("wend.prefabs"); made != custom_types.end()) {
            for (const Node& name : made->second["values"].children())
                defaults[name.text()] = {};
        }
        if (!project["objectTypesFile"].text().empty())
            log.warn({path},
                     "objectTypesFile is not read; save the project with Tiled 1.9 or later to keep its defaults");
    }
}

Value PropertyReader::read(const Node& owner) {
    Value properties = defaults_of(owner["class"].text());
    apply(properties, PropertySource::of(owner));
    return properties;
}

Value PropertyReader::defaults_of(const std::string& class_name, int depth) {
    const auto type = custom_types.find(class_name);
    if (type == custom_types.end())
        return {};
    if (const auto known = defaults.find(class_name); known != defaults.end())
        return known->second;
    Value members;
    apply(members, {type->second["members"], type->second["propertytypes"]}, depth);
    return defaults[class_name] = members;
}

void PropertyReader::apply(Value& properties, const PropertySource& source, int depth) {
    const bool is_keyed = source.values.value().is_table();
    for (const Node& property : source.values.children()) {
        const std::string_view name = is_keyed ? property.key() : property["name"].text();
        const Type type = is_keyed ? Type{source.types[name].text()} : type_of(property);
        properties.set(name,
                       convert(is_keyed ? property : property["value"].named(name), type, properties[name], depth));
    }
}

PropertyReader::Type PropertyReader::type_of(const Node& property) {
    // Maps and projects spell it differently.
    return {property["type"].text(), property["propertytype"].or_else(property["propertyType"]).text()};
}

Value PropertyReader::convert(const Node& value, const Type& type, const Value& inherited, int depth) {
    constexpr double largest = std::numeric_limits<double>::max();
    const std::string_view kind = type.stored_as.empty() ? kind_of(value.value()) : type.stored_as;
    if ((kind == "class" || kind == "list") && depth >= limits::nesting)
        Document::fail_too_deep(value.place());
    if (kind == "class")
        return convert_class(value, type.custom, inherited, depth + 1);
    if (kind == "list") {
        Value::List items;
        for (const Node& item : value.children()) {
            const bool is_typed = item.value().is_table();
            Value converted =
                convert(is_typed ? item["value"] : item, is_typed ? type_of(item) : Type{}, {}, depth + 1);
            // Lua's lists cannot have holes.
            items.push_back(converted.or_else(false));
        }
        return items;
    }
    if (!value)
        return {};
    if (kind == "int")
        return convert_integer(value, type.custom);
    if (kind == "float")
        return value.number(-largest, largest);
    if (kind == "bool")
        return value.flag();
    if (kind == "file")
        return convert_file(value);
    if (kind == "object")
        return value.value() == "" || value.long_integer() == 0 ? Value() : value.long_integer();
    if (kind == "color")
        return value.text().empty() ? Value() : read_color(value).value_or(Color{}).to_string();
    // The blank choice of an enum is no choice. Among flags it is that none is set.
    if (const auto definition = custom_types.find(type.custom);
        definition != custom_types.end() && value.value() == "" && !definition->second["valuesAsFlags"].flag())
        return {};
    return value.value().is_number() || value.value().is_bool() ? value.value().describe() : value.text();
}

Value PropertyReader::convert_class(const Node& members, const std::string& class_name, Value result, int depth) {
    if (!result.is_table())
        result = defaults_of(class_name, depth).or_else(Value::Table{});
    if (!members.value().is_table()) {
        apply(result, {members, members}, depth);
        return result;
    }
    // JSON gives a class's members no types, so they come from the project.
    std::map<std::string_view, Type> types;
    if (const auto definition = custom_types.find(class_name); definition != custom_types.end()) {
        for (const Node& member : definition->second["members"].children())
            types[member["name"].text()] = type_of(member);
    }
    for (const Node& member : members.children())
        result.set(member.key(), convert(member, types[member.key()], result[member.key()], depth));
    return result;
}

Value PropertyReader::convert_integer(const Node& value, const std::string& enum_name) const {
    const auto definition = custom_types.find(enum_name);
    return definition != custom_types.end() ? enum_text(definition->second, value.long_integer())
                                            : value.long_integer();
}

Value PropertyReader::convert_file(const Node& value) const {
    if (value.text().empty())
        return {};
    if (folder_of(value.file()) == folder)
        return value.text();
    const std::string relative = utf8_path(native_path(value.path()).lexically_relative(native_path(folder)));
    return relative.empty() ? value.path() : relative;
}

} // namespace wend::tiled

#include <wend/workshop/reference/catalogue.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace wend {
namespace {

/// For a table's cell.
std::string cell(std::string_view text) {
    std::string escaped;
    for (const char letter : text)
        escaped.append(letter == '|' ? "\\" : "").push_back(letter);
    return escaped;
}

std::string code(std::string_view text) {
    return text.empty() ? "" : '`' + cell(text) + '`';
}

std::string signature(const std::string& prefix, const Declaration& function) {
    std::vector<std::string> parameters;
    for (const Parameter& each : function.parameters) {
        const bool is_marked = each.optional && each.name != "..." && !each.type.ends_with('?');
        parameters.push_back(fmt::format("{}{}: {}", each.name, is_marked ? "?" : "", each.type));
    }
    return fmt::format("{}{}({}){}{}", prefix, function.name, fmt::join(parameters, ", "),
                       function.type.empty() ? "" : ": ", function.type);
}

std::string field_table(const std::vector<Member>& members, const std::string& prefix) {
    const bool has_defaults =
        std::any_of(members.begin(), members.end(), [](const Member& each) { return !each.default_value.empty(); });
    std::string rows;
    for (const auto& [field, default_value] : members) {
        if (!field.is_function())
            rows += fmt::format("| {} | {} |{} {}{} |\n", code(prefix + field.name), code(field.type),
                                has_defaults ? ' ' + code(default_value) + " |" : "", cell(field.description),
                                field.read_only ? " Read only." : "");
    }
    const char* head = has_defaults ? "\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n"
                                    : "\n| Field | Type | Meaning |\n|---|---|---|\n";
    return rows.empty() ? "" : head + rows;
}

std::string function_table(const std::vector<Member>& members, const std::string& prefix) {
    std::string rows;
    for (const Member& member : members) {
        if (member.declaration.is_function())
            rows += fmt::format("| {} | {} |\n", code(signature(prefix, member.declaration)),
                                cell(member.declaration.description));
    }
    return rows.empty() ? "" : "\n| Function | Does |\n|---|---|\n" + rows;
}

std::string section(const std::string& name, const Topic& topic, bool is_module = false) {
    std::string about = topic.description;
    if (!topic.parent.empty())
        about += fmt::format("{}It extends `{}`.", about.empty() ? "" : " ", topic.parent);
    return fmt::format("\n## {}\n{}{}{}", name, about.empty() ? "" : '\n' + about + '\n',
                       field_table(topic.members, is_module ? name + '.' : ""),
                       function_table(topic.members, name + (is_module ? '.' : ':')));
}

std::string modules_page(const Catalogue& catalogue) {
    std::string text = "# The `wend` table\n";
    for (const auto& [name, module] : catalogue.modules)
        text += section(name, module, true);
    return text;
}

std::string entities_page(const Catalogue& catalogue) {
    std::string text =
        "# Entities\n\nA prefab or a map object sets any field that is not read only. An entity may have "
        "any other field of its own.\n";
    text += section("Entity", catalogue.classes.at("Entity"));
    return text;
}

std::string events_page(const Catalogue& catalogue) {
    const Topic& events = catalogue.classes.at("Events");
    std::string text = "# Events\n\n## Of the game\n\n" + events.description + "\n\n| Event | When |\n|---|---|\n";
    for (const Member& event : events.members)
        text +=
            fmt::format("| {} | {} |\n", code(signature("", event.declaration)), cell(event.declaration.description));
    text += "\n## Of an entity\n\nEach runs the entity's hook, then its state's. `wend.on` hears of the same events by "
            "their "
            "names, without `on_`.\n\n| Hook | When |\n|---|---|\n";
    for (Declaration hook : catalogue.hooks) {
        hook.parameters.insert(hook.parameters.begin(), {"self", "Entity"});
        text += fmt::format("| {} | {} |\n", code(signature("", hook)), cell(hook.description));
    }
    return text;
}

std::string components_page(const Catalogue& catalogue) {
    std::string text =
        "# Components\n\nEach is a field of an entity, and nil where the entity lacks it. A table adds it or "
        "sets its fields, and `false` removes it. A prefab may change the defaults.\n";
    for (auto [name, component] : catalogue.components) {
        if (std::count(catalogue.shortcut_components.begin(), catalogue.shortcut_components.end(), name) > 0)
            component.description += " Its fields are also fields of the entity.";
        text += section(name, component);
    }
    return text;
}

std::string prefabs_page(const Catalogue& catalogue) {
    std::string text =
        "# Built-in prefabs\n\nEach can be a map object's class, or be extended. Besides the fields here, it "
        "has those of [every entity](entities.md) and of its [components](components.md).\n";
    for (const auto& [name, prefab] : catalogue.prefabs)
        text += section(name, prefab);
    return text;
}

std::string types_page(const Catalogue& catalogue) {
    std::string text = "# Types\n\n| Name | Is | Meaning |\n|---|---|---|\n";
    for (const Declaration& alias : catalogue.aliases)
        text += fmt::format("| {} | {} | {} |\n", code(alias.name), code(alias.type), cell(alias.description));
    for (const auto& [name, topic] : catalogue.classes) {
        if (name != "Entity" && name != "Settings" && name != "Events")
            text += section(name, topic);
    }
    return text;
}

constexpr const char* index_page = R"(# Reference

| Page | Holds |
|---|---|
| [game.lua](settings.md) | Every setting |
| [The `wend` table](wend.md) | Functions and values, by module |
| [Entities](entities.md) | Fields and methods |
| [Events](events.md) | What `wend.on` hears, and an entity's hooks |
| [Components](components.md) | Their fields and defaults |
| [Built-in prefabs](prefabs.md) | What each is, and what a map may set |
| [Types](types.md) | The objects and tables that functions take and give |

Distances are in pixels, times in seconds, and speeds in pixels a second. A `?` marks what may be left out or nil.

These pages are made from the declarations in `src/` and `lua/`. Change a line there, then run
`wend stubs docs/reference --markdown`.
)";

} // namespace

Pages make_reference(const Catalogue& catalogue) {
    return {{"README.md", index_page},
            {"settings.md", "# game.lua\n" + section("Settings", catalogue.classes.at("Settings"))},
            {"wend.md", modules_page(catalogue)},
            {"entities.md", entities_page(catalogue)},
            {"events.md", events_page(catalogue)},
            {"components.md", components_page(catalogue)},
            {"prefabs.md", prefabs_page(catalogue)},
            {"types.md", types_page(catalogue)}};
}

} // namespace wend

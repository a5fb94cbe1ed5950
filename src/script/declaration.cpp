#include <wend/script/declaration.hpp>

#include <wend/script/scripts.hpp>

namespace wend {
namespace {

constexpr unsigned kind(int lua_type) {
    return 1U << static_cast<unsigned>(lua_type);
}
constexpr unsigned whole_number = 1U << 16U;
constexpr unsigned entity_kind = 1U << 17U;

std::string_view trimmed(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(" \r"), text.size());
    return text.substr(start, text.find_last_not_of(" \r") + 1 - start);
}

/// Where the first of these characters stands outside any brackets, or the end.
std::size_t find_outside_brackets(std::string_view text, std::string_view wanted) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (depth == 0 && wanted.find(text[i]) != std::string_view::npos)
            return i;
        depth += std::string_view("(<{").find(text[i]) != std::string_view::npos ? 1 : 0;
        depth -= std::string_view(")>}").find(text[i]) != std::string_view::npos ? 1 : 0;
    }
    return text.size();
}

/// Removes and returns the text up to a separator.
std::string_view take(std::string_view& text, std::string_view separators) {
    const std::size_t end = find_outside_brackets(text, separators);
    const std::string_view part = trimmed(text.substr(0, end));
    text = trimmed(text.substr(std::min(end + 1, text.size())));
    return part;
}

unsigned kinds_of_name(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, unsigned>, 13> known = {{
        {"any", ~0U},
        {"nil", kind(LUA_TNIL)},
        {"boolean", kind(LUA_TBOOLEAN)},
        {"false", kind(LUA_TBOOLEAN)},
        {"number", kind(LUA_TNUMBER)},
        {"integer", whole_number},
        {"string", kind(LUA_TSTRING)},
        {"function", kind(LUA_TFUNCTION)},
        {"Entity", entity_kind},
        {"Direction", kind(LUA_TSTRING)},
        {"File", kind(LUA_TSTRING)},
        {"Color", kind(LUA_TSTRING)},
        {"Mask", kind(LUA_TSTRING) | kind(LUA_TTABLE)},
    }};
    for (const auto& [each, kinds] : known) {
        if (name == each)
            return kinds;
    }
    if (name.starts_with("fun(") || name.starts_with("async"))
        return kind(LUA_TFUNCTION);
    if (name.ends_with("[]") || name.starts_with("table") || name.starts_with('{'))
        return kind(LUA_TTABLE);
    if (name.starts_with('"'))
        return kind(LUA_TSTRING);
    return name.size() == 1 ? ~0U : kind(LUA_TTABLE) | kind(LUA_TUSERDATA); // A generic, or a class.
}

Parameter make_parameter(std::string_view name, std::string_view type) {
    Parameter parameter{std::string(name), std::string(type),
                        name.ends_with('?') || type.ends_with('?') || name == "..."};
    if (name.ends_with('?'))
        parameter.name.pop_back();
    type.remove_suffix(type.ends_with('?') ? 1 : 0);
    while (!type.empty())
        parameter.kinds |= kinds_of_name(take(type, "|"));
    parameter.kinds |= parameter.optional ? kind(LUA_TNIL) : 0;
    return parameter;
}

/// Removes and returns an annotation's type, which ends at a space unless it is a function's.
std::string take_type(std::string_view& text) {
    std::string type(take(text, " "));
    while (!text.empty() && (type.ends_with(':') || type == "async"))
        type += ' ' + std::string(take(text, " "));
    return type;
}

void read_annotation(std::string_view line, Declaration& next, std::string& owner, std::vector<Declaration>& found) {
    if (!line.starts_with('@')) {
        next.description += (next.description.empty() ? "" : " ") + std::string(line);
        return;
    }
    const std::string_view tag = take(line, " ");
    if (tag == "@param") {
        const std::string_view name = take(line, " ");
        next.parameters.push_back(make_parameter(name, take_type(line)));
    } else if (tag == "@return") {
        next.type += (next.type.empty() ? "" : ", ") + take_type(line);
    } else if (tag == "@class") {
        owner = take(line, " :");
    } else if (tag == "@field" && !line.starts_with("private ") && !line.starts_with("package ")) {
        const std::string_view name = take(line, " ");
        const bool optional = name.ends_with('?');
        Declaration field{fmt::format("{}.{}", owner, name.substr(0, name.size() - (optional ? 1 : 0)))};
        field.type = take_type(line) + (optional ? "?" : "");
        field.description = line;
        found.push_back(std::move(field));
    }
}

/// "Entity" for "Entity:move", and "" for what is no method.
std::string_view class_of_method(std::string_view name) {
    return name.substr(0, name.find(':') == std::string_view::npos ? 0 : name.find(':'));
}

unsigned self_kinds_of(std::string_view name) {
    return class_of_method(name).empty() ? 0 : kinds_of_name(class_of_method(name));
}

bool is_allowed(lua_State* lua, int index, unsigned kinds) {
    const int type = std::max(lua_type(lua, index), LUA_TNIL);
    int is_whole = 0;
    if (type == LUA_TNUMBER && (kinds & whole_number) != 0)
        lua_tointegerx(lua, index, &is_whole);
    return (kinds & kind(type)) != 0 || is_whole != 0 ||
           ((kinds & entity_kind) != 0 && Scripts::of(lua).handles.entity_at(lua, index));
}

std::string describe(lua_State* lua, int index) {
    return lua_istable(lua, index) ? "a table" : read_value(lua, index).describe();
}

} // namespace

Declaration parse_declaration(std::string_view signature, std::string_view description) {
    const std::size_t end = std::min(signature.find('('), signature.find(": "));
    Declaration declaration{std::string(signature.substr(0, end)), signature[end] == '('};
    declaration.description = description;
    declaration.self_kinds = self_kinds_of(declaration.name);
    signature.remove_prefix(end + 1);
    if (declaration.is_function) {
        for (std::string_view list = take(signature, ")"); !list.empty();) {
            const std::string_view name = take(list, ":");
            declaration.parameters.push_back(make_parameter(name, take(list, ",")));
        }
        take(signature, ":");
    }
    declaration.type = trimmed(signature);
    return declaration;
}

std::vector<Declaration> annotated_declarations(std::string_view path, std::string_view source) {
    std::vector<Declaration> found;
    Declaration next;
    std::string owner;
    while (!source.empty()) {
        std::string_view line = source.substr(0, source.find('\n'));
        source.remove_prefix(std::min(line.size() + 1, source.size()));
        if (line.starts_with("---")) {
            read_annotation(trimmed(line.substr(3)), next, owner, found);
            continue;
        }
        if (line.starts_with("function wend.")) {
            line = line.substr(0, line.find('(')).substr(line.find(' ') + 1);
            // A method is known by its class alone: "Entity:walk_to".
            const bool is_method = line.find(':') != std::string_view::npos;
            next.name = is_method ? line.substr(line.find('.') + 1) : line;
            next.is_function = true;
            next.self_kinds = self_kinds_of(next.name);
            found.push_back(std::move(next));
        }
        next = {};
    }
    for (Declaration& each : found)
        each.file = path;
    return found;
}

void check_arguments(lua_State* lua, const Declaration& declaration) {
    int index = 0;
    if (declaration.self_kinds != 0 && !is_allowed(lua, ++index, declaration.self_kinds)) {
        fail("{}: call it with a colon, on {}; got {}", declaration.name, class_of_method(declaration.name),
             describe(lua, index));
    }
    int number = 0;
    for (const Parameter& parameter : declaration.parameters) {
        ++number;
        if (!is_allowed(lua, ++index, parameter.kinds))
            fail("{}: argument {} ({}) must be {}, got {}", declaration.name, number, parameter.name, parameter.type,
                 describe(lua, index));
    }
}

} // namespace wend

#include <wend/script/schema/types.hpp>

#include <wend/base/error.hpp>
#include <wend/script/schema/notation.hpp>

namespace wend {
namespace {

using notation::take;

bool is_plain(const ValueType& type) {
    return type.kind != ValueType::object && type.kind != ValueType::record;
}

void add_facet(ValueType& type, std::string_view facet) {
    const std::string_view word = take(facet, " ");
    if (word == "translated") {
        type.is_translated = true;
    } else if (word == "from") {
        type.least = std::stod(std::string(take(facet, " ")));
        if (take(facet, " ") == "to")
            type.most = std::stod(std::string(facet));
    } else if (word == "names") {
        for (; !facet.empty(); take(facet, " "))
            type.refers_to.emplace_back(take(facet, " "));
    } else if (!word.empty()) {
        fail("the alias {} has no facet \"{}\"", type.name, word);
    }
}

/// "battle_list" for "BattleList", and "item" for "ItemName".
std::string word_for(std::string_view name) {
    std::string word;
    for (const char letter : name.substr(0, name.rfind("Name"))) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        word.append(is_capital && !word.empty() ? "_" : "").push_back(is_capital ? char(letter - 'A' + 'a') : letter);
    }
    return word;
}

} // namespace

Types::Types()
    : by_text{{"any", {ValueType::any}},           {"nil", {ValueType::nil}},
              {"false", {ValueType::off}},         {"boolean", {ValueType::boolean}},
              {"true", {ValueType::boolean}},      {"integer", {ValueType::integer}},
              {"number", {ValueType::number}},     {"string", {ValueType::string}},
              {"function", {ValueType::function}}, {"Entity", {ValueType::entity, "Entity"}}} {
    by_text["table"] = parse("table<any, any>");
    for (const char* name : {"boolean", "integer", "number", "string", "table", "Entity"})
        by_word[word_for(name)] = &entry(name);
}

ValueType& Types::entry(std::string_view text) {
    if (const auto found = by_text.find(text); found != by_text.end())
        return found->second;
    return by_text.emplace(text, parse(text)).first->second;
}

ValueType Types::parse(std::string_view text) {
    if (std::string_view rest = text; take(rest, "|") != text || text.ends_with('?'))
        return parse_either(text);
    if (text.starts_with("fun(") || text.starts_with("async") || (text.starts_with("(fun(") && text.ends_with(')')))
        return {ValueType::function};
    if (text.ends_with("[]"))
        return {.kind = ValueType::list, .parts = {&entry(text.substr(0, text.size() - 2))}};
    if (text.size() <= 1) // A generic.
        return {ValueType::any};
    std::string_view inside = text.substr(1, text.size() - 2);
    if (text.starts_with('('))
        return {.kind = ValueType::either, .parts = {&entry(inside)}};
    if (text.starts_with('"'))
        return {.kind = ValueType::string, .choices = {std::string(inside)}};
    if (text.starts_with("table<")) {
        inside.remove_prefix(inside.find('<') + 1);
        return {.kind = ValueType::map, .parts = {&entry(take(inside, ",")), &entry(inside)}};
    }
    if (!text.starts_with('{'))
        return {.name = std::string(text)};
    ValueType record{ValueType::record};
    while (!inside.empty()) {
        const std::string_view name = take(inside, ":");
        add_field(record, name, take(inside, ","), "");
    }
    return record;
}

/// Words in quotes become the choices of one string.
ValueType Types::parse_either(std::string_view text) {
    ValueType type{ValueType::either}, words{ValueType::string};
    std::string spelt;
    const bool is_optional = text.ends_with('?');
    for (text.remove_suffix(is_optional ? 1 : 0); !text.empty();) {
        const std::string_view part = take(text, "|");
        if (part.starts_with('"')) {
            words.choices.emplace_back(part.substr(1, part.size() - 2));
            spelt.append(spelt.empty() ? "" : "|").append(part);
        } else {
            type.parts.push_back(&entry(part));
        }
    }
    if (type.parts.empty() && !is_optional)
        return words;
    if (!spelt.empty())
        type.parts.insert(type.parts.begin(), &entry(spelt));
    if (is_optional)
        type.parts.push_back(&entry("nil"));
    return type;
}

void Types::add_field(ValueType& record, std::string_view name, std::string_view type, std::string_view description) {
    const bool is_optional = name.ends_with('?') || type.ends_with('?');
    name.remove_suffix(name.ends_with('?') ? 1 : 0);
    type.remove_suffix(type.ends_with('?') ? 1 : 0);
    if (name.starts_with("[\""))
        name = name.substr(2, name.size() - 4);
    if (name.starts_with('['))
        record.parts.insert(record.parts.end(), {&entry(name.substr(1, name.size() - 2)), &entry(type)});
    else
        record.fields.push_back({std::string(name), &entry(type), is_optional, std::string(description)});
}

void Types::declare(const Declaration& declaration) {
    if (declaration.sort == Declaration::field) {
        const std::string_view name = std::string_view(declaration.name).substr(declaration.owner.size() + 1);
        return add_field(entry(declaration.owner), name, declaration.type, declaration.description);
    }
    ValueType& type = entry(declaration.name);
    if (declaration.sort == Declaration::record) {
        type.kind = type.kind == ValueType::object ? ValueType::record : type.kind;
        if (!declaration.type.empty())
            type.parent = &entry(declaration.type);
        return;
    }
    // A class may gain fields later, so it is not copied.
    const ValueType& target = entry(declaration.type);
    type = is_plain(target) ? target : ValueType{.kind = ValueType::either, .parts = {&target}};
    type.name = declaration.name;
    add_facet(type, declaration.facet);
    if (declaration.file == core_types_file && !type.name.starts_with('_'))
        by_word[word_for(type.name)] = &type;
}

} // namespace wend

#include <wend/formats/document.hpp>

#include <wend/base/path.hpp>

#include <charconv>
#include <cstdlib>

namespace wend {

void Document::fail_too_deep(const Place& place) {
    fail_at(place, "nested too deeply; the limit is {} groups or tables inside each other", limits::nesting);
}

Node::Node(const Document& whole, const Value& part, std::string_view key, int parent_line)
    : document(&whole), held(&part), name(key), line(parent_line) {
    if (const Value& own_line = part[Document::line_key]; own_line.is_integer())
        line = static_cast<int>(own_line.as_integer());
}

Node Node::operator[](std::string_view field) const {
    if (!held->is_table())
        (void)blamed_for([&] { return held->as_table(name).empty(); });
    return {*document, (*held)[field], field, line};
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    if (held->is_table()) {
        for (const auto& [key, field] : held->as_table()) {
            if (key != Document::line_key)
                nodes.push_back({*document, field, key, line});
        }
    } else {
        for (const Value& each : *blamed_for([&] { return &held->as_list(name); }))
            nodes.push_back({*document, each, name, line});
    }
    return nodes;
}

Node Node::item(std::size_t index) const {
    static const Value absent;
    const Value::List& items = *blamed_for([&] { return &held->as_list(name); });
    return {*document, index < items.size() ? items[index] : absent, name, line};
}

const std::string& Node::text() const {
    static const std::string empty;
    return held->is_nil() ? empty : *blamed_for([&] { return &held->as_string(name); });
}

std::string Node::path() const {
    return text().empty() ? "" : path_beside(file(), text());
}

bool Node::flag(bool fallback) const {
    if (held->is_nil())
        return fallback;
    if (held->is_string() && (text() == "true" || text() == "1"))
        return true;
    if (held->is_string() && (text() == "false" || text() == "0"))
        return false;
    return held->is_integer() ? integer(0, 1) == 1 : blamed_for([&] { return held->as_bool(name); });
}

Value Node::numeric() const {
    if (held->is_nil())
        fail_at(place(), "{} is missing", name);
    if (!held->is_string() || text().empty())
        return *held;
    const char* first = text().c_str();
    const char* last = first + text().size();
    std::int64_t whole = 0;
    if (const auto [end, error] = std::from_chars(first, last, whole); end == last && error == std::errc{})
        return whole;
    char* end = nullptr;
    const double fraction = std::strtod(first, &end);
    return end == last ? Value(fraction) : *held;
}

double Node::number(double least, double most, std::optional<double> fallback) const {
    return !*this && fallback ? *fallback : blamed_for([&] { return numeric().as_number(name, least, most); });
}

int Node::integer(int least, int most, std::optional<int> fallback) const {
    return !*this && fallback ? *fallback : blamed_for([&] { return numeric().as_int(name, least, most); });
}

std::int64_t Node::long_integer() const {
    return blamed_for([&] { return numeric().as_integer(name); });
}

} // namespace wend

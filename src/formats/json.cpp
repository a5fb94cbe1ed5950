#include <wend/formats/json.hpp>

#include <wend/formats/document.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace wend {
namespace {

using Json = nlohmann::json;

/// Walks the text for the parser, which does not say which line it is on.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    reference operator*() const { return *at; }
    LineCountingIterator& operator++() {
        if (*at++ == '\n')
            ++*line;
        return *this;
    }
    bool operator==(const LineCountingIterator& other) const { return at == other.at; }
};

class ValueBuilder final : public nlohmann::json_sax<Json> {
public:
    /// A document's tables know their lines, and its grids are packed.
    ValueBuilder(Place start, bool as_document, std::string_view ordered = {})
        : place(std::move(start)), is_document(as_document), ordered_key(ordered) {}

    Value parse(std::string_view text) {
        place.line = std::max(place.line, 1);
        length = text.size();
        Json::sax_parse(LineCountingIterator{text.data(), &place.line},
                        LineCountingIterator{text.data() + text.size(), &place.line}, this);
        return std::move(result);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override {
        if (!open.empty() && open.back().packed && number <= std::numeric_limits<std::uint32_t>::max()) {
            open.back().packed->numbers.push_back(static_cast<std::uint32_t>(number));
            return true;
        }
        const bool fits = number <= std::numeric_limits<std::int64_t>::max();
        return add(fits ? Value(static_cast<std::int64_t>(number)) : Value(static_cast<double>(number)));
    }
    bool number_float(double number, const std::string& /*text*/) override {
        // Scripts that make maps often write 3 as 3.0.
        const bool is_cell = !open.empty() && open.back().packed && number >= 0 && number < 0x1p32;
        return is_cell && number == std::floor(number) ? number_unsigned(static_cast<std::uint64_t>(number))
                                                       : add(number);
    }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }

    bool start_object(std::size_t /*size*/) override {
        const bool is_ordered = !ordered_key.empty() && !open.empty() && open.back().key == ordered_key;
        begin(is_ordered ? Value(Value::List{}) : Value(Value::Table{}));
        if (is_document && !is_ordered)
            open.back().value.set(Document::line_key, place.line);
        return true;
    }
    bool key(std::string& name) override {
        open.back().key = std::move(name);
        return true;
    }
    bool end_object() override { return end(); }

    bool start_array(std::size_t /*size*/) override {
        const bool is_grid = is_document && !open.empty() && Document::is_grid_key(open.back().key);
        begin(Value::List{});
        if (is_grid)
            open.back().packed = std::make_shared<PackedNumbers>();
        return true;
    }
    bool end_array() override { return end(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        if (position > length)
            fail_at(place, "the JSON is cut short");
        // Drops the library's code and position, and its echo of what may be a very long token.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        fail_at(place, "bad JSON: {}", cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200)));
    }

private:
    struct Container {
        Value value;
        std::string key;
        std::shared_ptr<PackedNumbers> packed; ///< Stands in for the list while it holds only numbers that fit.
    };

    void begin(Value empty) {
        if (open.size() == Document::deepest)
            Document::fail_too_deep(place);
        open.push_back({std::move(empty)});
    }

    bool end() {
        Container done = std::move(open.back());
        open.pop_back();
        const bool is_packed = done.packed && !done.packed->numbers.empty();
        return add(is_packed ? Value(std::shared_ptr<const Value::Opaque>(done.packed)) : std::move(done.value));
    }

    bool add(Value value) {
        if (open.empty()) {
            result = std::move(value);
            return true;
        }
        Container& parent = open.back();
        if (const auto packed = std::exchange(parent.packed, nullptr)) {
            for (const std::uint32_t number : packed->numbers)
                parent.value.push(std::int64_t{number});
        }
        if (parent.value.is_list() && !parent.key.empty() && value.is_table())
            value.set(Document::name_key, parent.key);
        if (parent.value.is_table())
            parent.value.set(parent.key, std::move(value));
        else
            parent.value.push(std::move(value));
        return true;
    }

    Place place;
    bool is_document;
    std::string_view ordered_key;
    std::size_t length = 0;
    std::vector<Container> open;
    Value result;
};

Json json_of(const Value& value, std::size_t depth) {
    if (value.is_nil())
        return nullptr;
    if (value.is_bool())
        return value.as_bool();
    if (value.is_integer())
        return value.as_integer();
    if (value.is_number() && std::isfinite(value.as_number()))
        return value.as_number();
    if (value.is_string())
        return value.as_string();
    if (!value.is_list() && !value.is_table())
        fail("cannot write {} as JSON", value.describe());
    if (depth == Document::deepest)
        Document::fail_too_deep({});
    Json json = value.is_list() ? Json::array() : Json::object();
    if (value.is_list()) {
        for (const Value& item : value.as_list())
            json.push_back(json_of(item, depth + 1));
    } else {
        for (const auto& [key, field] : value.as_table())
            json[key] = json_of(field, depth + 1);
    }
    return json;
}

} // namespace

Value parse_json(std::string_view text, const Place& start) {
    return ValueBuilder(start, false).parse(text);
}

Document Document::from_json(std::string_view text, const std::string& file, std::string_view ordered_key) {
    return {file, ValueBuilder({file}, true, ordered_key).parse(text)};
}

bool is_utf8(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }))
        return true;
    try {
        return !Json(text).dump().empty();
    } catch (const Json::type_error&) {
        return false;
    }
}

std::string to_json(const Value& value, int indent) {
    return json_of(value, 0).dump(indent > 0 ? indent : -1, ' ', false, Json::error_handler_t::replace);
}

} // namespace wend

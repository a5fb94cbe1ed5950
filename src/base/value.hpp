#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wend {

/// A plain tree of data: map properties, settings, prefabs and saves. Copies share their lists and tables until one is
/// changed, so copying is cheap.
class Value {
public:
    using List = std::vector<Value>;
    using Table = std::map<std::string, Value, std::less<>>;

    /// Something that only a script understands, such as a function or an entity.
    struct Opaque {
        virtual ~Opaque() = default;
        /// Such as "function".
        [[nodiscard]] virtual std::string_view type_name() const = 0;
    };

    Value() = default;
    Value(bool flag) : data(flag) {}
    Value(int number) : data(std::int64_t{number}) {}
    Value(std::int64_t number) : data(number) {}
    Value(double number) : data(number) {}
    Value(std::string text) : data(std::move(text)) {}
    Value(std::string_view text) : data(std::string(text)) {}
    Value(const char* text) : data(std::string(text)) {}
    Value(List items) : data(std::make_shared<List>(std::move(items))) {}
    Value(Table fields) : data(std::make_shared<Table>(std::move(fields))) {}
    Value(std::shared_ptr<const Opaque> thing) : data(std::move(thing)) {}
    Value(const void*) = delete;

    [[nodiscard]] bool is_nil() const { return data.index() == 0; }
    [[nodiscard]] bool is_bool() const { return std::holds_alternative<bool>(data); }
    [[nodiscard]] bool is_false() const { return is_bool() && !std::get<bool>(data); }
    [[nodiscard]] bool is_integer() const { return std::holds_alternative<std::int64_t>(data); }
    [[nodiscard]] bool is_number() const { return is_integer() || std::holds_alternative<double>(data); }
    [[nodiscard]] bool is_string() const { return std::holds_alternative<std::string>(data); }
    [[nodiscard]] bool is_list() const { return std::holds_alternative<std::shared_ptr<List>>(data); }
    [[nodiscard]] bool is_table() const { return std::holds_alternative<std::shared_ptr<Table>>(data); }

    // Each of these throws an Error, `NAME must be WANTED, got WHAT`, for a value of another kind.

    [[nodiscard]] bool as_bool(std::string_view name = {}) const;
    /// A whole number, written either way.
    [[nodiscard]] std::int64_t as_integer(std::string_view name = {}) const;
    [[nodiscard]] int as_int(std::string_view name, int least, int most) const;
    [[nodiscard]] double as_number(std::string_view name = {}) const;
    [[nodiscard]] double as_number(std::string_view name, double least, double most) const;
    [[nodiscard]] const std::string& as_string(std::string_view name = {}) const;
    /// Lua writes an empty list and an empty table alike, so either passes for the other. Nil is empty too.
    [[nodiscard]] const List& as_list(std::string_view name = {}) const;
    [[nodiscard]] const Table& as_table(std::string_view name = {}) const;
    /// Null for any other kind.
    [[nodiscard]] const Opaque* opaque() const;

    /// A table's field. Nil where it is absent, or this is no table.
    [[nodiscard]] const Value& operator[](std::string_view key) const;
    /// This value, or `fallback` for nil.
    [[nodiscard]] Value or_else(const Value& fallback) const { return is_nil() ? fallback : *this; }

    /// Sets a field, making this a table if it is not one. Nil removes the field.
    void set(std::string_view key, Value value);
    /// Appends, making this a list if it is not one.
    void push(Value value);
    /// Lays another value over this one: tables merge field by field, anything else replaces, and nil changes nothing.
    void merge(const Value& over);

    /// For messages: `nil`, `12`, `"text"`, `a table`.
    [[nodiscard]] std::string describe() const;
    [[noreturn]] void fail_wanting(std::string_view name, std::string_view wanted) const;

    /// Compares contents. An integer never equals a float.
    bool operator==(const Value& other) const;

private:
    template <class Container>
    Container& own();

    std::variant<std::monostate, bool, std::int64_t, double, std::string, std::shared_ptr<List>, std::shared_ptr<Table>,
                 std::shared_ptr<const Opaque>>
        data;
};

/// The keys of a map, in its order: for suggestions.
template <class Map>
[[nodiscard]] std::vector<std::string> keys_of(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map)
        keys.emplace_back(entry.first);
    return keys;
}

/// Throws for a key of the table that is not among `known`, suggesting the nearest. `kind` is such as "setting".
void refuse_unknown_keys(const Value& table, std::string_view kind, std::initializer_list<std::string_view> known);

} // namespace wend

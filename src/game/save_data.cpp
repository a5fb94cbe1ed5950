#include <wend/game/save_data.hpp>

#include <wend/base/limits.hpp>
#include <wend/formats/json.hpp>
#include <wend/formats/save_file.hpp>
#include <wend/script/scripts.hpp>

#include <charconv>
#include <cmath>

namespace wend {
namespace {

constexpr std::size_t most_values = 1'000'000;

Value encode_scalar(const Value& value) {
    if (value.is_string() && !is_utf8(value.as_string())) {
        std::string digits;
        for (const char byte : value.as_string())
            fmt::format_to(std::back_inserter(digits), "{:02x}", static_cast<unsigned char>(byte));
        return Value::Table{{"$bytes", digits}};
    }
    if (value.is_number() && !std::isfinite(value.as_number()))
        return Value::Table{{"$number", std::isnan(value.as_number()) ? "nan"
                                        : value.as_number() < 0       ? "-inf"
                                                                      : "inf"}};
    return value;
}

bool is_name(const Value& key) {
    return key.is_string() && !key.as_string().starts_with('$') && is_utf8(key.as_string());
}

bool comes_before(const Value& a, const Value& b) {
    const auto rank = [](const Value& key) {
        return key.is_integer() ? 0 : key.is_number() ? 1 : key.is_string() ? 2 : 3;
    };
    if (rank(a) != rank(b))
        return rank(a) < rank(b);
    if (a.is_number())
        return a.is_integer() ? a.as_integer() < b.as_integer() : a.as_number() < b.as_number();
    return a.is_string() ? a.as_string() < b.as_string() : !a.as_bool() && b.as_bool();
}

/// `.name` or `[3]`, as a script would write it.
std::string step_to(const Value& key) {
    constexpr std::string_view letters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const bool is_word = key.is_string() && !key.as_string().empty() && key.as_string().front() > '9' &&
                         key.as_string().find_first_not_of(letters) == std::string::npos;
    return is_word ? '.' + key.as_string() : '[' + key.describe() + ']';
}

std::string bytes_of(std::string_view digits) {
    std::string bytes;
    for (; !digits.empty(); digits.remove_prefix(2)) {
        unsigned char byte = 0;
        if (digits.size() < 2 || std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2)
            fail("$bytes must be pairs of hexadecimal digits");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// The boolean, number or string that a value stands for; nil for a table.
Value decode_scalar(const Value& encoded) {
    if (const Value& digits = encoded["$bytes"]; !digits.is_nil())
        return bytes_of(digits.as_string("$bytes"));
    if (const Value& name = encoded["$number"]; !name.is_nil()) {
        if (name != "inf" && name != "-inf" && name != "nan")
            name.fail_wanting("$number", "inf, -inf or nan");
        return name == "nan" ? std::nan("") : name == "inf" ? HUGE_VAL : -HUGE_VAL;
    }
    return encoded.is_table() || encoded.is_list() ? Value() : encoded;
}

std::vector<std::pair<Value, Value>> entries_of(const Value& table) {
    std::vector<std::pair<Value, Value>> entries;
    if (table.is_list()) {
        for (const Value& item : table.as_list())
            entries.emplace_back(static_cast<std::int64_t>(entries.size() + 1), item);
    } else if (table["$pairs"].is_nil()) {
        entries.assign(table.as_table("a script's data").begin(), table.as_table().end());
    } else {
        for (const Value& pair : table["$pairs"].as_list("$pairs")) {
            const Value key = pair.as_list("each of $pairs").size() == 2 ? decode_scalar(pair.as_list()[0]) : Value();
            if (key.is_nil() || (key.is_number() && std::isnan(key.as_number())))
                fail("each of $pairs must be a key and a value");
            entries.emplace_back(key, pair.as_list()[1]);
        }
    }
    return entries;
}

/// Pushes a copy of the table on top of the stack, and empties the table.
void move_entries_out(lua_State* lua) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -5);
    }
}

void fill(lua_State* lua, const Value& encoded, int depth, bool is_fresh, std::size_t& values) {
    const StackGuard guard(lua);
    const int table = lua_gettop(lua);
    if (depth > 0 && !is_fresh)
        move_entries_out(lua);
    const int old_entries = lua_gettop(lua);
    const auto entries = entries_of(encoded);
    if (depth >= limits::nesting || (values += entries.size()) > most_values)
        fail("its tables nest more than {} deep, or have over {} values", limits::nesting, most_values);
    for (const auto& [key, value] : entries) {
        push_value(lua, key);
        if (const Value scalar = decode_scalar(value); !scalar.is_nil() || value.is_nil()) {
            push_value(lua, scalar);
        } else {
            lua_pushvalue(lua, -1);
            const bool is_new = lua_rawget(lua, old_entries) != LUA_TTABLE;
            if (is_new) {
                lua_pop(lua, 1);
                lua_newtable(lua);
            }
            fill(lua, value, depth + 1, is_new, values);
        }
        lua_rawset(lua, table);
    }
}

} // namespace

std::string SaveEncoder::path(std::size_t depth) const {
    std::string text = root;
    for (const Value& key : std::span(keys).first(depth))
        text += step_to(key);
    return text;
}

Value SaveEncoder::encode(std::string name) {
    root = std::move(name);
    if (!lua_istable(lua, -1))
        fail("{} must be a table, got a {}", root, luaL_typename(lua, -1));
    return encode_table();
}

Value SaveEncoder::encode_top() {
    const int type = lua_type(lua, -1);
    if (type == LUA_TTABLE)
        return encode_table();
    if (type != LUA_TBOOLEAN && type != LUA_TNUMBER && type != LUA_TSTRING) {
        const bool is_entity = Scripts::of(lua).handles.entity_at(lua, -1).has_value();
        fail("{} is {}", path(keys.size()),
             is_entity ? "an entity; keep its name or save_id instead"
                       : fmt::format("a {}, and a save holds only data", luaL_typename(lua, -1)));
    }
    bytes += lua_rawlen(lua, -1);
    return encode_scalar(read_value(lua, -1));
}

std::vector<Value> SaveEncoder::sorted_keys() {
    std::vector<Value> sorted;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_isstring(lua, -2) == 0 && !lua_isboolean(lua, -2))
            fail("{} has a key that is no string, number or boolean", path(keys.size()));
        bytes += lua_rawlen(lua, -2);
        sorted.push_back(read_value(lua, -2));
    }
    std::sort(sorted.begin(), sorted.end(), comes_before);
    return sorted;
}

Value SaveEncoder::encode_table() {
    const StackGuard guard(lua);
    const auto outer = std::find(tables.begin(), tables.end(), lua_topointer(lua, -1));
    if (outer != tables.end())
        fail("{} is {} again, and a save cannot hold a cycle", path(keys.size()),
             path(static_cast<std::size_t>(outer - tables.begin())));
    if (tables.size() >= limits::nesting)
        fail("{} nests more than {} deep", path(1), limits::nesting);

    const std::vector<Value> sorted = sorted_keys();
    Value::List items;
    tables.push_back(lua_topointer(lua, -1));
    for (const Value& key : sorted) {
        keys.push_back(key);
        if (++values > most_values || bytes > SaveFile::most_bytes)
            fail("{} takes the save past {} values or {} MiB", path(1), most_values, SaveFile::most_bytes >> 20U);
        push_value(lua, key);
        lua_rawget(lua, -2);
        items.push_back(encode_top());
        lua_pop(lua, 1);
        keys.pop_back();
    }
    tables.pop_back();

    if (!sorted.empty() && sorted.front() == Value(1) && sorted.back() == static_cast<std::int64_t>(sorted.size()))
        return items;
    const bool has_names = std::all_of(sorted.begin(), sorted.end(), is_name);
    Value entries = Value::Table{};
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (has_names)
            entries.set(sorted[i].as_string(), std::move(items[i]));
        else
            entries.push(Value::List{encode_scalar(sorted[i]), std::move(items[i])});
    }
    return has_names ? entries : Value::Table{{"$pairs", entries}};
}

void decode_into(lua_State* lua, const Value& encoded) {
    std::size_t values = 0;
    fill(lua, encoded, 0, false, values);
}

Value only_data(const Value& value) {
    if (value.is_table()) {
        Value data = Value::Table{};
        for (const auto& [key, field] : value.as_table())
            data.set(key, only_data(field));
        return data;
    }
    if (value.is_list()) {
        Value::List items;
        for (const Value& item : value.as_list()) {
            if (Value data = only_data(item); !data.is_nil())
                items.push_back(std::move(data));
        }
        return items;
    }
    return value.opaque() != nullptr || (value.is_number() && !std::isfinite(value.as_number())) ? Value() : value;
}

} // namespace wend

#include <wend/script/sandbox/key_order.hpp>

#include <wend/script/sandbox/runtime.hpp>

#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace wend {
namespace sandbox {
namespace {

constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63U;

/// The first eight bytes as one number, which settles most comparisons.
std::uint64_t leading_bytes(std::string_view text) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof number; ++i)
        number = number << 8U | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
    return number;
}

Key userdata_key(lua_State* lua, int index) {
    Key key{Key::Rank::userdata};
    if (lua_rawlen(lua, index) >= sizeof key.number)
        std::memcpy(&key.number, lua_touserdata(lua, index), sizeof key.number);
    // Two kinds of userdata may share a number.
    if (const int type = luaL_getmetafield(lua, index, "__name"); type != LUA_TNIL) {
        if (type == LUA_TSTRING)
            key.text = text_at(lua, -1);
        lua_pop(lua, 1);
    }
    return key;
}

bool is_bare_function(lua_State* lua, int index) {
    if (lua_iscfunction(lua, index) == 0)
        return false;
    if (lua_getupvalue(lua, index, 1) == nullptr)
        return true;
    lua_pop(lua, 1);
    return false;
}

} // namespace

Key Key::at(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        const std::string_view text = text_at(lua, index);
        return {Rank::string, leading_bytes(text), text};
    }
    if (type == LUA_TNUMBER) {
        int is_whole = 0;
        if (const lua_Integer whole = lua_tointegerx(lua, index, &is_whole); is_whole != 0)
            return {Rank::integer, static_cast<std::uint64_t>(whole) ^ sign_bit};
        const auto bits = std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
        return {Rank::fraction, (bits & sign_bit) != 0 ? ~bits : bits | sign_bit};
    }
    if (type == LUA_TBOOLEAN)
        return {Rank::boolean, static_cast<std::uint64_t>(lua_toboolean(lua, index))};
    if (type == LUA_TUSERDATA)
        return userdata_key(lua, index);
    if (type == LUA_TLIGHTUSERDATA || is_bare_function(lua, index))
        return {Rank::address, reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index))};
    return {Rank::object, creation_number(lua, index)};
}

int push_sorted_keys(lua_State* lua, int table, int count) {
    struct Entry {
        Key key;
        int from = 0; ///< Its index in the list; 0 once it has been moved.
    };
    std::vector<Entry> entries;
    entries.reserve(static_cast<std::size_t>(count));
    lua_createtable(lua, count, 0);
    const int list = lua_gettop(lua);
    count = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_copy(lua, -2, -1);
        entries.push_back({Key::at(lua, -1), ++count});
        lua_rawseti(lua, list, count);
    }
    std::sort(entries.data(), entries.data() + count, [](const Entry& a, const Entry& b) { return a.key < b.key; });

    // Rearranges the list in place, one cycle of the permutation at a time.
    const auto take_source = [&](int to) { return std::exchange(entries[static_cast<std::size_t>(to - 1)].from, 0); };
    for (int start = 1; start <= count; ++start) {
        int from = take_source(start);
        if (from == 0 || from == start)
            continue;
        lua_rawgeti(lua, list, start);
        int to = start;
        for (; from != start; to = from, from = take_source(to)) {
            lua_rawgeti(lua, list, from);
            lua_rawseti(lua, list, to);
        }
        lua_rawseti(lua, list, to);
    }
    return count;
}

} // namespace sandbox

void Sandbox::push_keys(lua_State* lua, int table) {
    luaL_checkstack(lua, LUA_MINSTACK / 2, nullptr);
    sandbox::push_sorted_keys(lua, lua_absindex(lua, table), 0);
}

} // namespace wend

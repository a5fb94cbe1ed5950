// The functions of `table` that loop. Each asks for a length once and pays before it starts, since `__len` may lie.

#include <wend/script/sandbox/runtime.hpp>

#include <climits>
#include <numeric>
#include <vector>

namespace wend::sandbox {
namespace {

lua_Integer checked_length(lua_State* lua) {
    if (!lua_istable(lua, 1) && lua_isuserdata(lua, 1) == 0)
        luaL_typeerror(lua, 1, "table");
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of range");
    return length;
}

void copy_item(lua_State* lua, lua_Integer from, lua_Integer to) {
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

int insert(lua_State* lua) {
    const lua_Integer end = checked_length(lua) + 1;
    lua_Integer position = end;
    if (lua_gettop(lua) == 3) {
        position = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
        spend_on_range(lua, position, end);
        for (lua_Integer i = end; i > position; --i)
            copy_item(lua, i - 1, i);
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    lua_seti(lua, 1, position);
    return 0;
}

int remove(lua_State* lua) {
    const lua_Integer length = checked_length(lua);
    lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position <= length + 1), 2, "position out of bounds");
    spend_on_range(lua, position, length);
    lua_geti(lua, 1, position);
    for (; position < length; ++position)
        copy_item(lua, position + 1, position);
    lua_pushnil(lua);
    lua_seti(lua, 1, position);
    return 1;
}

int move(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    spend_on_range(lua, first, luaL_checkinteger(lua, 3));
    return call_replaced(lua);
}

int concatenate(lua_State* lua) {
    const lua_Integer length = checked_length(lua);
    const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : check_text(lua, 2);
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const lua_Integer last = luaL_optinteger(lua, 4, length);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    for (lua_Integer i = first; i <= last; ++i) {
        spend(lua, 4);
        const int type = lua_geti(lua, 1, i);
        if (type == LUA_TNUMBER) {
            push_as_text(lua, -1);
            lua_remove(lua, -2);
        } else if (type != LUA_TSTRING) {
            return luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'", luaL_typename(lua, -1), i);
        }
        luaL_addvalue(&result);
        if (i == last)
            break;
        luaL_addlstring(&result, separator.data(), separator.size());
    }
    luaL_pushresult(&result);
    return 1;
}

int unpack(lua_State* lua) {
    const int count = call_replaced(lua);
    spend(lua, count);
    return count;
}

/// The stack of `sort`.
enum SortSlot : std::uint8_t { list_slot = 1, order_slot, copy_slot };

bool comes_before(lua_State* lua, int a, int b) {
    spend(lua, 8);
    const bool has_order = !lua_isnil(lua, order_slot);
    if (has_order)
        lua_pushvalue(lua, order_slot);
    lua_rawgeti(lua, copy_slot, a);
    lua_rawgeti(lua, copy_slot, b);
    if (has_order)
        lua_call(lua, 2, 1);
    const bool before = (has_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT)) != 0;
    lua_settop(lua, copy_slot);
    return before;
}

/// A merge sort of our own: scripts see each comparison, and those of std::stable_sort differ between libraries.
void merge_sort(lua_State* lua, int* items, std::size_t count, int* spare) {
    if (count < 2)
        return;
    const std::size_t half = count / 2;
    merge_sort(lua, items, half, spare);
    merge_sort(lua, items + half, count - half, spare);
    if (count > 4 && !comes_before(lua, items[half], items[half - 1]))
        return;
    std::copy_n(items, half, spare);
    for (std::size_t left = 0, right = half, out = 0; left < half; ++out)
        items[out] = right < count && comes_before(lua, items[right], spare[left]) ? items[right++] : spare[left++];
}

int sort(lua_State* lua) {
    const lua_Integer length = checked_length(lua);
    if (!lua_isnoneornil(lua, order_slot))
        luaL_checktype(lua, order_slot, LUA_TFUNCTION);
    spend_on_range(lua, 1, length);
    luaL_argcheck(lua, length < INT_MAX, 1, "array too big");
    const int count = static_cast<int>(length);
    lua_settop(lua, order_slot);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; ++i) {
        lua_geti(lua, list_slot, i);
        lua_rawseti(lua, copy_slot, i);
    }
    std::vector<int> items(static_cast<std::size_t>(count));
    std::vector<int> spare(items.size() / 2);
    std::iota(items.begin(), items.end(), 1);
    merge_sort(lua, items.data(), items.size(), spare.data());
    lua_Integer position = 0;
    for (const int item : items) {
        lua_rawgeti(lua, copy_slot, item);
        lua_seti(lua, list_slot, ++position);
    }
    return 0;
}

} // namespace

void open_tables(lua_State* lua) {
    replace(lua, "table",
            {{"insert", insert},
             {"remove", remove},
             {"move", move},
             {"concat", concatenate},
             {"unpack", unpack},
             {"sort", guarded<sort>}});
}

} // namespace wend::sandbox

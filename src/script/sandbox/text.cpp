// Values as text, with no addresses in it; and the price of the string functions that loop.

#include <wend/script/sandbox/runtime.hpp>

#include <cmath>
#include <limits>

namespace wend::sandbox {
namespace {

/// The registry key of the numbers that stand in for addresses.
constexpr char shown_objects = 0;
constexpr int formatting_cost = 30;

bool is_nan(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index));
}

bool is_object(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    return type >= LUA_TTABLE || type == LUA_TLIGHTUSERDATA;
}

/// Numbers objects as they are first shown, so the engine's own tables never shift the count.
std::string stand_in_address(lua_State* lua, int index) {
    if (!is_object(lua, index))
        return "(null)";
    push_weak_table(lua, &shown_objects);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    lua_Integer number = lua_tointeger(lua, -1);
    if (number == 0) {
        number = ++Runtime::of(lua).objects_shown;
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, number);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    return fmt::format("0x{:08x}", number);
}

int to_string(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

std::string joined_arguments(lua_State* lua, std::string_view separator) {
    spend(lua, exception_cost); // About the price of writing to a terminal.
    std::string line;
    for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
        const std::string_view text = push_as_text(lua, i);
        spend(lua, static_cast<std::int64_t>(text.size()));
        line.append(i > 1 ? separator : "").append(text);
        lua_pop(lua, 1);
    }
    return line;
}

int print(lua_State* lua) {
    Runtime::of(lua).log.write(LogLevel::print, joined_arguments(lua, "\t"));
    return 0;
}

int warn(lua_State* lua) {
    if (!check_text(lua, 1).starts_with('@')) // Plain Lua's "@on" and "@off".
        Runtime::of(lua).log.warn(Sandbox::caller(lua), joined_arguments(lua, ""));
    return 0;
}

/// Swaps out the arguments whose text would vary, then lets Lua format.
int format(lua_State* lua) {
    std::string layout(check_text(lua, 1));
    int argument = 1;
    for (std::size_t at = 0; (at = layout.find('%', at)) != std::string::npos; ++at) {
        at = layout.find_first_not_of("-+ #0123456789.", at + 1);
        if (at == std::string::npos || (layout[at] != '%' && ++argument > lua_gettop(lua)))
            break;
        spend(lua, formatting_cost);
        if (layout[at] == 'p') {
            layout[at] = 's';
            push_text(lua, layout);
            lua_replace(lua, 1);
            push_text(lua, stand_in_address(lua, argument));
        } else if (layout[at] == 's') {
            push_as_text(lua, argument);
        } else if (layout[at] != '%' && is_nan(lua, argument)) {
            lua_pushnumber(lua, std::numeric_limits<double>::quiet_NaN());
        } else {
            continue;
        }
        lua_replace(lua, argument);
    }
    return call_replaced(lua);
}

int repeat(lua_State* lua) {
    spend_on_range(lua, 1, luaL_checkinteger(lua, 2) / 2);
    return call_replaced(lua);
}

int pay_for_results(lua_State* lua) {
    const int count = call_replaced(lua);
    spend(lua, count);
    return count;
}

/// For functions that take a step for each byte of their first argument.
int pay_for_text(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING)
        spend(lua, static_cast<std::int64_t>(lua_rawlen(lua, 1) / 4));
    return call_replaced(lua);
}

/// Gives the options of a `string.pack` layout that follow the machine the sizes that they have on 64-bit Linux.
int with_fixed_sizes(lua_State* lua) {
    const std::string_view given = check_text(lua, 1);
    spend(lua, static_cast<std::int64_t>(given.size()));
    std::string layout;
    for (std::size_t at = 0; at < given.size(); ++at) {
        const char option = given[at];
        const bool has_size = at + 1 < given.size() && given[at + 1] >= '0' && given[at + 1] <= '9';
        const bool is_native_integer = !has_size && (option == 'l' || option == 'L' || option == 'T');
        layout += !is_native_integer ? option : option == 'l' ? 'i' : 'I';
        if (is_native_integer || (!has_size && (option == 's' || option == '!')))
            layout += '8';
    }
    push_text(lua, layout);
    lua_replace(lua, 1);
    return call_replaced(lua);
}

int count_characters(lua_State* lua) {
    const auto size = static_cast<lua_Integer>(check_text(lua, 1).size());
    const auto position = [&](int index, lua_Integer absent) {
        const lua_Integer given = luaL_optinteger(lua, index, absent);
        return std::clamp<lua_Integer>(given < 0 ? size + given + 1 : given, 0, size);
    };
    const lua_Integer first = position(2, 1);
    spend_on_range(lua, first / 2, position(3, -1) / 2);
    return call_replaced(lua);
}

int find_character(lua_State* lua) {
    const auto size = static_cast<lua_Integer>(check_text(lua, 1).size());
    spend(lua, std::abs(std::clamp(luaL_checkinteger(lua, 2), -size, size)) / 4);
    return call_replaced(lua);
}

} // namespace

std::string_view push_as_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (lua_type(lua, index) != LUA_TSTRING)
        spend(lua, formatting_cost);
    if (is_nan(lua, index)) { // Its sign depends on the CPU.
        lua_pushliteral(lua, "nan");
    } else if (!is_object(lua, index)) {
        luaL_tolstring(lua, index, nullptr);
    } else if (luaL_callmeta(lua, index, "__tostring") != 0) {
        if (lua_isstring(lua, -1) == 0)
            luaL_error(lua, "'__tostring' must return a string");
    } else {
        const int top = lua_gettop(lua);
        const bool named = luaL_getmetafield(lua, index, "__name") == LUA_TSTRING;
        const std::string kind(named ? text_at(lua, -1) : luaL_typename(lua, index));
        lua_settop(lua, top);
        push_text(lua, kind + ": " + stand_in_address(lua, index));
    }
    return text_at(lua, -1);
}

void open_text(lua_State* lua) {
    replace(lua, "_G",
            {{"tostring", to_string}, {"tonumber", pay_for_text}, {"print", guarded<print>}, {"warn", guarded<warn>}});
    replace(lua, "string",
            {{"dump", nullptr},
             {"format", guarded<format>},
             {"rep", repeat},
             {"byte", pay_for_results},
             {"lower", pay_for_text},
             {"upper", pay_for_text},
             {"reverse", pay_for_text},
             {"pack", guarded<with_fixed_sizes>},
             {"packsize", guarded<with_fixed_sizes>},
             {"unpack", guarded<with_fixed_sizes>}});
    replace(lua, "utf8", {{"codepoint", pay_for_results}, {"len", count_characters}, {"offset", find_character}});
}

} // namespace wend::sandbox

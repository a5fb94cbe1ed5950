// string.find, match, gmatch and gsub, on the Matcher. The subject is at index 1 and the pattern at index 2.

#include <wend/script/sandbox/matcher.hpp>
#include <wend/script/sandbox/runtime.hpp>

namespace wend::sandbox {
namespace {

constexpr std::size_t none = Matcher::none;

/// The third argument as an offset. One past the end means that nothing can match.
std::size_t start_of_search(lua_State* lua, std::string_view subject) {
    const auto size = static_cast<lua_Integer>(subject.size());
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    return static_cast<std::size_t>(std::clamp<lua_Integer>(given < 0 ? size + given : given - 1, 0, size + 1));
}

bool take_anchor(std::string_view& pattern) {
    const bool anchored = pattern.starts_with('^');
    pattern.remove_prefix(anchored ? 1 : 0);
    return anchored;
}

void push_offset(lua_State* lua, std::size_t offset) {
    lua_pushinteger(lua, static_cast<lua_Integer>(offset));
}

std::size_t find_plain(lua_State* lua, std::string_view subject, std::string_view wanted, std::size_t at) {
    for (; at <= subject.size() && wanted.size() <= subject.size() - at; ++at) {
        const std::size_t from = at;
        at = wanted.empty() ? at : std::min(subject.find(wanted[0], at), subject.size());
        spend(lua, 1 + static_cast<std::int64_t>((at - from + wanted.size()) / bytes_per_instruction));
        if (subject.substr(at).starts_with(wanted))
            return at;
    }
    return none;
}

template <bool GivesPlace>
int search(lua_State* lua) {
    const std::string_view subject = check_text(lua, 1);
    std::string_view pattern = check_text(lua, 2);
    std::size_t start = start_of_search(lua, subject);
    spend(lua, 4 + static_cast<std::int64_t>(GivesPlace ? pattern.size() : 0));
    if (GivesPlace && (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == none)) {
        if (start = find_plain(lua, subject, pattern, start); start != none) {
            push_offset(lua, start + 1);
            push_offset(lua, start + pattern.size());
            return 2;
        }
    }
    const std::size_t last_start = take_anchor(pattern) ? std::min(start, subject.size()) : subject.size();
    Matcher matcher(lua, subject, pattern);
    for (; start <= last_start; ++start) {
        const std::size_t end = matcher.match_at(start);
        if (end == none)
            continue;
        if (!GivesPlace)
            return matcher.push_captures();
        push_offset(lua, start + 1);
        push_offset(lua, end);
        return 2 + (matcher.capture_count() > 0 ? matcher.push_captures() : 0);
    }
    lua_pushnil(lua);
    return 1;
}

/// Its upvalues are the subject, the pattern, where to go on from, and whether a match ended there.
int next_match(lua_State* lua) {
    const std::string_view subject = text_at(lua, lua_upvalueindex(1));
    Matcher matcher(lua, subject, text_at(lua, lua_upvalueindex(2)));
    const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    const std::size_t last_end = lua_toboolean(lua, lua_upvalueindex(4)) != 0 ? from : none;
    for (std::size_t start = from; start <= subject.size(); ++start) {
        if (const std::size_t end = matcher.match_at(start); end != none && end != last_end) {
            push_offset(lua, end);
            lua_replace(lua, lua_upvalueindex(3));
            lua_pushboolean(lua, 1);
            lua_replace(lua, lua_upvalueindex(4));
            return matcher.push_captures();
        }
    }
    return 0;
}

int each_match(lua_State* lua) {
    const std::size_t start = start_of_search(lua, check_text(lua, 1));
    luaL_checkstring(lua, 2);
    lua_settop(lua, 2);
    push_offset(lua, start);
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

void add_text(luaL_Buffer& result, std::string_view text) {
    luaL_addlstring(&result, text.data(), text.size());
}

/// Adds the third argument, a string, with its `%1` and the like filled in.
void add_expanded(lua_State* lua, luaL_Buffer& result, const Matcher& matcher, std::string_view matched) {
    std::string_view rest = text_at(lua, 3);
    for (std::size_t at = 0; (at = rest.find('%')) != none; rest.remove_prefix(at + 2)) {
        spend(lua, 4);
        add_text(result, rest.substr(0, at));
        const char name = at + 1 < rest.size() ? rest[at + 1] : '\0';
        if (name == '%' || name == '0') {
            add_text(result, name == '0' ? matched : "%");
        } else if (name < '1' || name > '9') {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        } else if (name - '0' > std::max(matcher.capture_count(), 1)) {
            luaL_error(lua, "invalid capture index %%%d in replacement string", name - '0');
        } else {
            matcher.push_capture(name - '1');
            luaL_addvalue(&result);
        }
    }
    add_text(result, rest);
}

/// Adds what the third argument, a function or a table, gives for the match.
void add_looked_up(lua_State* lua, luaL_Buffer& result, const Matcher& matcher, std::string_view matched) {
    spend(lua, 8);
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, matcher.push_captures(), 1);
    } else {
        matcher.push_capture(0);
        lua_gettable(lua, 3);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        add_text(result, matched);
    } else if (lua_isstring(lua, -1) != 0) {
        luaL_addvalue(&result);
    } else {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
}

int substitute(lua_State* lua) {
    const std::string_view subject = check_text(lua, 1);
    std::string_view pattern = check_text(lua, 2);
    const bool is_text = lua_isstring(lua, 3) != 0;
    luaL_argexpected(lua, is_text || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3, "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const std::size_t last_start = take_anchor(pattern) ? 0 : subject.size();
    Matcher matcher(lua, subject, pattern);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    lua_Integer count = 0;
    std::size_t copied = 0;
    for (std::size_t start = 0; start <= last_start && count < most;) {
        const std::size_t end = matcher.match_at(start);
        if (end == none || (count > 0 && end == copied)) {
            ++start;
            continue;
        }
        add_text(result, subject.substr(copied, start - copied));
        (is_text ? add_expanded : add_looked_up)(lua, result, matcher, subject.substr(start, end - start));
        ++count;
        start = copied = end;
    }
    add_text(result, subject.substr(copied));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

void open_patterns(lua_State* lua) {
    replace(lua, "string",
            {{"find", search<true>}, {"match", search<false>}, {"gmatch", each_match}, {"gsub", substitute}});
}

} // namespace wend::sandbox

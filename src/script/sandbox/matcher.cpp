#include <wend/script/sandbox/matcher.hpp>

#include <wend/script/sandbox/runtime.hpp>

namespace wend::sandbox {
namespace {

bool between(char letter, char low, char high) {
    const auto code = static_cast<unsigned char>(letter);
    return code >= static_cast<unsigned char>(low) && code <= static_cast<unsigned char>(high);
}

/// Whether a letter matches `%name`.
bool in_named_class(char letter, char name) {
    const bool is_opposite = between(name, 'A', 'Z');
    const bool lower = between(letter, 'a', 'z');
    const bool upper = between(letter, 'A', 'Z');
    const bool digit = between(letter, '0', '9');
    switch (is_opposite ? name - 'A' + 'a' : name) {
    case 'a':
        return is_opposite != (lower || upper);
    case 'c':
        return is_opposite != (between(letter, '\0', '\x1f') || letter == '\x7f');
    case 'd':
        return is_opposite != digit;
    case 'g':
        return is_opposite != between(letter, '!', '~');
    case 'l':
        return is_opposite != lower;
    case 'p':
        return is_opposite != (between(letter, '!', '~') && !lower && !upper && !digit);
    case 's':
        return is_opposite != (letter == ' ' || between(letter, '\t', '\r'));
    case 'u':
        return is_opposite != upper;
    case 'w':
        return is_opposite != (lower || upper || digit);
    case 'x':
        return is_opposite != (digit || between(letter, 'a', 'f') || between(letter, 'A', 'F'));
    case 'z':
        return is_opposite != (letter == '\0');
    default:
        return letter == name;
    }
}

} // namespace

std::size_t Matcher::match_at(std::size_t start) {
    count = 0;
    const std::size_t end = match(start, 0, 0);
    if (end != none)
        whole = subject.substr(start, end - start);
    return end;
}

void Matcher::push_capture(int number) const {
    if (count == 0) {
        push_text(lua, whole);
        return;
    }
    const Capture& capture = captures[static_cast<std::size_t>(number)];
    if (capture.state == Capture::State::open)
        luaL_error(lua, "unfinished capture");
    if (capture.state == Capture::State::position)
        lua_pushinteger(lua, static_cast<lua_Integer>(capture.start) + 1);
    else
        push_text(lua, subject.substr(capture.start, capture.end - capture.start));
}

int Matcher::push_captures() const {
    const int results = std::max(count, 1);
    luaL_checkstack(lua, results, "too many captures");
    for (int number = 0; number < results; ++number)
        push_capture(number);
    return results;
}

std::size_t Matcher::match(std::size_t at, std::size_t item, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest)
        luaL_error(lua, "pattern too complex");
    spend(lua, 1);
    while (at != none && item < pattern.size()) {
        const char first = pattern[item];
        const char second = pattern_at(item + 1);
        if (first == '(')
            return open_capture(at, item + 1, depth + 1);
        if (first == ')')
            return close_capture(at, item + 1, depth + 1);
        if (first == '$' && item + 1 == pattern.size())
            return at == subject.size() ? at : none;
        if (first == '%' && (second == 'b' || second == 'f' || between(second, '0', '9'))) {
            at = match_special(at, item);
            continue;
        }
        const std::size_t end = end_of_class(item);
        const char repeat = pattern_at(end);
        const bool fits = in_class(at, item, end);
        const bool is_optional = repeat == '*' || repeat == '-' || repeat == '?';
        if (fits && (is_optional || repeat == '+'))
            return match_repeated(at, item, end, depth + 1);
        if (!fits && !is_optional)
            return none;
        at += fits ? 1 : 0;
        item = is_optional ? end + 1 : end;
    }
    return at;
}

std::size_t Matcher::open_capture(std::size_t at, std::size_t item, int depth) {
    if (static_cast<std::size_t>(count) == captures.size())
        luaL_error(lua, "too many captures");
    const bool is_position = pattern_at(item) == ')';
    captures[static_cast<std::size_t>(count++)] = {is_position ? Capture::State::position : Capture::State::open, at,
                                                   at};
    const std::size_t result = match(at, is_position ? item + 1 : item, depth);
    if (result == none)
        --count;
    return result;
}

std::size_t Matcher::close_capture(std::size_t at, std::size_t item, int depth) {
    for (auto number = static_cast<std::size_t>(count); number-- > 0;) {
        if (Capture& capture = captures[number]; capture.state == Capture::State::open) {
            capture = {Capture::State::closed, capture.start, at};
            const std::size_t result = match(at, item, depth);
            if (result == none)
                capture.state = Capture::State::open;
            return result;
        }
    }
    luaL_error(lua, "invalid pattern capture");
    return none;
}

/// The class is known to match once.
std::size_t Matcher::match_repeated(std::size_t at, std::size_t item, std::size_t end, int depth) {
    const char repeat = pattern[end];
    if (repeat == '-') {
        for (;; ++at) {
            if (const std::size_t result = match(at, end + 1, depth); result != none || !in_class(at, item, end))
                return result;
        }
    }
    const std::size_t shortest = repeat == '+' ? at + 1 : at;
    ++at;
    while (repeat != '?' && in_class(at, item, end))
        ++at;
    for (;; --at) {
        if (const std::size_t result = match(at, end + 1, depth); result != none || at == shortest)
            return result;
    }
}

std::size_t Matcher::match_special(std::size_t at, std::size_t& item) {
    const char name = pattern[item + 1];
    item += 2;
    if (name == 'f') {
        if (pattern_at(item) != '[')
            luaL_error(lua, "missing '[' after '%%f' in pattern");
        const std::size_t set = item;
        item = end_of_class(set);
        spend(lua, static_cast<std::int64_t>(item - set));
        const bool was_in = in_set(at > 0 ? subject[at - 1] : '\0', set, item);
        return !was_in && in_set(at < subject.size() ? subject[at] : '\0', set, item) ? at : none;
    }
    if (name == 'b') {
        if (item + 2 > pattern.size())
            luaL_error(lua, "malformed pattern (missing arguments to '%%b')");
        const char opening = pattern[item++];
        const char closing = pattern[item++];
        if (at == subject.size() || subject[at] != opening)
            return none;
        for (std::size_t open = 1; ++at < subject.size();) {
            spend(lua, 1);
            if (subject[at] != closing)
                open += subject[at] == opening ? 1 : 0;
            else if (--open == 0)
                return at + 1;
        }
        return none;
    }
    const int number = name - '1';
    if (number < 0 || number >= count || captures[static_cast<std::size_t>(number)].state == Capture::State::open)
        luaL_error(lua, "invalid capture index %%%d", number + 1);
    const Capture& capture = captures[static_cast<std::size_t>(number)];
    const std::string_view text = subject.substr(capture.start, capture.end - capture.start);
    spend(lua, 1 + static_cast<std::int64_t>(text.size() / bytes_per_instruction));
    return capture.state == Capture::State::closed && subject.substr(at).starts_with(text) ? at + text.size() : none;
}

std::size_t Matcher::end_of_class(std::size_t item) const {
    if (pattern[item] == '%') {
        if (item + 1 == pattern.size())
            luaL_error(lua, "malformed pattern (ends with '%%')");
        return item + 2;
    }
    if (pattern[item] != '[')
        return item + 1;
    // A bracket that comes first is a member of the set.
    for (item += pattern_at(item + 1) == '^' ? 2 : 1; item < pattern.size();) {
        item += pattern[item] == '%' ? 2 : 1;
        if (pattern_at(item) == ']')
            return item + 1;
    }
    luaL_error(lua, "malformed pattern (missing ']')");
    return none;
}

bool Matcher::in_set(char letter, std::size_t item, std::size_t end) const {
    const bool is_opposite = pattern[item + 1] == '^';
    const std::size_t bracket = end - 1;
    bool found = false;
    for (item += is_opposite ? 2 : 1; !found && item < bracket;) {
        if (pattern[item] == '%') {
            found = in_named_class(letter, pattern[item + 1]);
            item += 2;
        } else if (pattern[item + 1] == '-' && item + 2 < bracket) {
            found = between(letter, pattern[item], pattern[item + 2]);
            item += 3;
        } else {
            found = letter == pattern[item++];
        }
    }
    return found != is_opposite;
}

bool Matcher::in_class(std::size_t at, std::size_t item, std::size_t end) const {
    spend(lua, 1 + static_cast<std::int64_t>((end - item) / 4));
    if (at == subject.size())
        return false;
    if (pattern[item] == '%')
        return in_named_class(subject[at], pattern[item + 1]);
    if (pattern[item] == '[')
        return in_set(subject[at], item, end);
    return pattern[item] == '.' || pattern[item] == subject[at];
}

} // namespace wend::sandbox

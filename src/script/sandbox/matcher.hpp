#pragma once

#include <wend/script/sandbox/lua.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wend::sandbox {

/// Lua's string patterns. Lua's own matcher cannot be interrupted and asks the locale what a letter is; this one pays
/// for each step from the budget, and knows only ASCII. A malformed pattern raises a Lua error.
class Matcher {
public:
    static constexpr std::size_t none = std::string_view::npos;

    Matcher(lua_State* state, std::string_view text, std::string_view wanted)
        : lua(state), subject(text), pattern(wanted) {}

    /// Where a match that starts exactly there ends, or `none`.
    std::size_t match_at(std::size_t start);

    [[nodiscard]] int capture_count() const { return count; }
    /// Pushes a capture of the last match, from 0. A pattern with none captures the whole match.
    void push_capture(int number) const;
    /// Pushes them all, and gives how many.
    int push_captures() const;

private:
    struct Capture {
        enum class State : std::uint8_t { open, closed, position };

        State state;
        std::size_t start, end;
    };

    // In these, `at` is a place in the subject, and `item` and `end` are places in the pattern.

    std::size_t match(std::size_t at, std::size_t item, int depth);
    std::size_t open_capture(std::size_t at, std::size_t item, int depth);
    std::size_t close_capture(std::size_t at, std::size_t item, int depth);
    std::size_t match_repeated(std::size_t at, std::size_t item, std::size_t end, int depth);
    /// Matches %b, %f or a back reference, and moves `item` past it.
    std::size_t match_special(std::size_t at, std::size_t& item);
    [[nodiscard]] std::size_t end_of_class(std::size_t item) const;
    [[nodiscard]] bool in_set(char letter, std::size_t item, std::size_t end) const;
    [[nodiscard]] bool in_class(std::size_t at, std::size_t item, std::size_t end) const;
    [[nodiscard]] char pattern_at(std::size_t item) const { return item < pattern.size() ? pattern[item] : '\0'; }

    lua_State* lua;
    std::string_view subject, pattern;
    std::string_view whole;
    std::array<Capture, 32> captures;
    int count = 0;
};

} // namespace wend::sandbox

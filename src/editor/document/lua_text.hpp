#pragma once

#include <wend/base/value.hpp>

// Lua as text, so that an edit changes only what it is about.

namespace wend::editor {

/// A word, a number, a string or one sign. It views the text that it came from.
struct LuaToken {
    std::string_view text;
    std::size_t at = 0;
    int line = 1;

    /// What is between a string's quotes, as written. Empty for anything else.
    [[nodiscard]] std::string_view quoted() const;
};

/// Without comments. Any text has tokens, Lua or not.
[[nodiscard]] std::vector<LuaToken> lua_tokens(std::string_view text);

/// Lua that gives this value. Where `has_lines`, each field of a table has its own.
[[nodiscard]] std::string lua_literal(const Value& value, bool has_lines = false);

/// Sets a field, such as "start.map", of the table that a file returns. Throws an Error where that table, or one on the
/// way to the field, is not written out in the file.
[[nodiscard]] std::string with_lua_field(std::string text, std::string_view field, const Value& value);

} // namespace wend::editor

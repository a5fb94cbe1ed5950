#pragma once

#include <wend/script/values.hpp>

// Lua's data as JSON can hold it. Lists, and tables whose keys are all names, stay as they are. For the rest:
//
//     { "$pairs": [[KEY, VALUE], ...] }    any other table
//     { "$number": "inf" }                 also "-inf" and "nan"
//     { "$bytes": "ff00" }                 a string that is not UTF-8

namespace wend {

/// Copies Lua's tables for one save, within one budget: tables that share their parts could make an endless tree.
class SaveEncoder {
public:
    explicit SaveEncoder(lua_State* state) : lua(state) {}

    /// The table on top of the stack. Throws an Error with the path, from `name`, of anything that is not data.
    [[nodiscard]] Value encode(std::string name);

private:
    [[nodiscard]] Value encode_top();
    [[nodiscard]] Value encode_table();
    [[nodiscard]] std::vector<Value> sorted_keys();
    [[nodiscard]] std::string path(std::size_t depth) const;

    lua_State* lua;
    std::string root;
    std::vector<Value> keys;         ///< From the root to the value in hand,
    std::vector<const void*> tables; ///< and the table that each is in.
    std::size_t values = 0, bytes = 0;
};

/// Lays encoded data into the table on top of the stack. Tables that are there already are filled, not replaced, since
/// a module may hold them; and the top one keeps the keys that the data lacks, which are a newer game's defaults.
/// Throws an Error for what no save would hold.
void decode_into(lua_State* lua, const Value& encoded);

/// A value without what only a running game understands, such as functions and entities.
[[nodiscard]] Value only_data(const Value& value);

} // namespace wend

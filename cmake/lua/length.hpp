#pragma once

// The length of a table, as part of Lua's ltable.h. Lua's own follows the size of the array part, and so the moments of
// rehashing, which depend on addresses and on the collector. This one follows only the writes:
//
// - A constructor's list reaches to its last item that is not nil.
// - Filling the place after the end moves the end there, and on over any items that follow without a gap.
// - Clearing the last item moves the end back to the nearest item before it.
//
// Clearing is on the interpreter's quickest path, so it is noticed late: Table::length may be too great, by places that
// are all empty. That is put right before each fill, so asking for a length never changes a later one. The end passes
// an item only once for each time that it is written, which makes the cost constant when amortised.

namespace wend {

inline bool has_item(Table* table, unsigned int place) {
    return !isempty(place - 1 < table->alimit ? &table->array[place - 1] : luaH_getint(table, place));
}

} // namespace wend

inline lua_Unsigned luaH_getn(Table* table) {
    while (table->length > 0 && !wend::has_item(table, table->length))
        --table->length;
    return table->length;
}

namespace wend {

/// For when the places up to `last` are about to be written.
inline void lengthen(Table* table, unsigned int last) {
    if (last <= table->length)
        return;
    while (has_item(table, last + 1))
        ++last;
    table->length = last;
}

inline void before_set(Table* table, lua_Integer key, const TValue* value) {
    if (!ttisnil(value) && l_castS2U(key) == luaH_getn(table) + 1)
        lengthen(table, table->length + 1);
}

inline void before_set(Table* table, const TValue* key, const TValue* value) {
    if (ttisinteger(key)) {
        before_set(table, ivalue(key), value);
    } else if (ttisfloat(key)) {
        const auto next = static_cast<lua_Integer>(luaH_getn(table) + 1);
        if (fltvalue(key) == cast_num(next))
            before_set(table, next, value);
    }
}

inline void raw_set(lua_State* lua, Table* table, lua_Integer key, TValue* value) {
    before_set(table, key, value);
    luaH_setint(lua, table, key, value);
}

inline void raw_set(lua_State* lua, Table* table, const TValue* key, TValue* value) {
    before_set(table, key, value);
    luaH_set(lua, table, key, value);
}

} // namespace wend

# Every change to Lua's source. Each looks for as little text as will do, so as to suit later releases of 5.4.

string(APPEND text_of_luaconf.h "#include \"wend_config.hpp\"\n")

# A table keeps its own length, by the rule in length.hpp.
patch(lobject.h "unsigned int alimit;" "unsigned int length;\n  <OLD>")
patch(ltable.h "LUAI_FUNC lua_Unsigned luaH_getn (Table *t);" "#include \"wend_length.hpp\"")
patch(ltable.c "lua_Unsigned luaH_getn (Table *t) {" "static lua_Unsigned unused_getn (Table *t) {")
patch(ltable.c "t->array = NULL;" "<OLD> t->length = 0;")

# These are all the ways in which a script or the C API can fill an empty field.
patch(lvm.c "luaH_finishset(L, h, key, slot, val);" "wend::before_set(h, key, val); <OLD>")
patch(lvm.c "if (last > luaH_realasize(h))" "wend::lengthen(h, last); <OLD>")
patch(lapi.c "luaH_set(L, t, key," "wend::raw_set(L, t, key,")
patch(lapi.c "luaH_setint(L, t, n," "wend::raw_set(L, t, n,")
patch(lstate.c "luaH_resize(L, registry, LUA_RIDX_LAST, 0);" "<OLD> registry->length = LUA_RIDX_LAST;")

# table.pack reaches past its nils as a constructor does, by first filling every place.
patch(ltablib.c "lua_createtable(L, n, 1);"
      "<OLD> for (i = 1; i <= n; i++) { lua_pushboolean(L, 1); lua_rawseti(L, -2, i); }")

# The budget's hook runs no Lua, and its error would otherwise leave the rest of a coroutine uncounted.
patch(ldo.c "L->allowhook = 0;  /* cannot call hooks inside a hook */" "")

# A star before a chunk's name is not shown. It marks what `load` was given, which may look like the name of a file.
patch(lobject.c "if (*source == '=') {" "if (*source == '*') { source++; srclen--; }\n  <OLD>")

# Sweeping an object, most often a miss of the cache and a free, takes several times as long as marking a value.
patch(lgc.c "sweeplist(L, g->sweepgc, GCSWEEPMAX, &count);" "<OLD> count *= 3;")

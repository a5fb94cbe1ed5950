// Loading code: from the game's folder, from the library, or from a string. Never anyone else's bytecode.

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/script/sandbox/runtime.hpp>
#include <wend/script/sandbox/source.hpp>

namespace wend::sandbox {
namespace {

constexpr const char* modules_key = "wend.modules";

/// Like luaL_loadbuffer.
int compile(lua_State* lua, std::string_view source, const std::string& name) {
    if (const int status = luaL_loadbufferx(lua, source.data(), source.size(), name.c_str(), "t"); status != LUA_OK)
        return status;
    if (const int line = line_that_sets_mode(source); line > 0) {
        lua_Debug chunk;
        lua_getinfo(lua, ">S", &chunk);
        lua_pushfstring(lua, "%s:%d: __mode is not available: its effects would differ from one run to the next",
                        chunk.short_src, line);
        return LUA_ERRSYNTAX;
    }
    const std::string portable = with_portable_powers(source);
    if (portable == source)
        return LUA_OK;
    lua_pop(lua, 1);
    return luaL_loadbufferx(lua, portable.data(), portable.size(), name.c_str(), "t");
}

struct Script {
    std::string path;
    Origin origin = Origin::game;
    std::string source;

    [[nodiscard]] std::string chunk_name() const { return (origin == Origin::game ? '@' : '=') + path; }
};

/// The first of the paths that the game has, or else the first that the library has.
std::optional<Script> find_script(const Runtime& runtime, std::initializer_list<std::string> paths) {
    for (const std::string& path : paths) {
        if (runtime.files.exists(path))
            return Script{path, Origin::game, runtime.files.read_text(path)};
    }
    for (const std::string& path : paths) {
        for (const EmbeddedFile& file : runtime.options.library) {
            if (file.path == path)
                return Script{path, Origin::library, std::string(file.bytes)};
        }
    }
    return std::nullopt;
}

int append_bytecode(lua_State* /*lua*/, const void* bytes, std::size_t size, void* code) {
    static_cast<std::string*>(code)->append(static_cast<const char*>(bytes), size);
    return 0;
}

/// As `compile`, which each of the library's files needs only once.
int compile_script(lua_State* lua, const Script& script, std::string_view source) {
    CompiledLibrary* compiled = Runtime::of(lua).options.compiled;
    if (compiled == nullptr || script.origin != Origin::library)
        return compile(lua, source, script.chunk_name());
    if (const auto found = compiled->find(script.path); found != compiled->end())
        return luaL_loadbufferx(lua, found->second.data(), found->second.size(), script.path.c_str(), "b");
    const int status = compile(lua, source, script.chunk_name());
    if (status == LUA_OK) {
        std::string code;
        lua_dump(lua, append_bytecode, &code, 0);
        code.shrink_to_fit();
        compiled->emplace(script.path, std::move(code));
    }
    return status;
}

void push_chunk(lua_State* lua, const Script& script) {
    Runtime& runtime = Runtime::of(lua);
    runtime.scripts[script.path] = script.origin;
    std::string_view source = script.source;
    if (source.starts_with("\xff\xfe") || source.starts_with("\xfe\xff"))
        fail_at({script.path}, "the file is in UTF-16; save it as UTF-8");
    if (source.starts_with('#'))
        source.remove_prefix(std::min(source.find_first_of("\r\n"), source.size()));
    if (lua_checkstack(lua, 2) == 0)
        fail_at({script.path}, "stack overflow");
    runtime.budget_left -= static_cast<std::int64_t>(source.size());
    if (const int status = compile_script(lua, script, source); status != LUA_OK) {
        const Error error = pop_error(lua, status);
        // Lua's shortened name could stand for another file too.
        throw Error({script.path, status == LUA_ERRMEM ? 0 : error.place.line}, error.cause);
    }
}

std::string module_name(std::string path) {
    std::replace(path.begin(), path.end(), '/', '.');
    return path;
}

[[noreturn]] void fail_missing(const Runtime& runtime, const std::string& name, const std::string& stem) {
    std::vector<std::string> names;
    const auto offer = [&names](std::string_view path) {
        if (path.ends_with(".lua"))
            names.push_back(module_name(without_extension(path)));
    };
    for (const std::string& path : runtime.files.list(folder_of(stem), false))
        offer(path);
    for (const EmbeddedFile& file : runtime.options.library)
        offer(file.path);
    fail("no module \"{}\": there is no {}.lua or {}/init.lua{}", name, stem, stem, did_you_mean(name, names));
}

bool is_loading(lua_State* lua, const Script& script) {
    constexpr int levels = 400;
    const std::string name = script.chunk_name();
    lua_Debug frame;
    for (int level = 0; level < levels && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "S", &frame);
        if (frame.linedefined == 0 && frame.source == name)
            return true;
    }
    return false;
}

/// The stack of `require`.
enum RequireSlot : std::uint8_t { name_slot = 1, modules_slot, path_slot, source_slot, result_slot };

int keep_module(lua_State* lua) {
    // The module may have put itself there, or another script may have finished it while this one waited.
    lua_pushvalue(lua, name_slot);
    if (lua_rawget(lua, modules_slot) != LUA_TNIL && lua_toboolean(lua, -1) != 0)
        lua_replace(lua, result_slot);
    lua_settop(lua, result_slot);
    if (lua_isnil(lua, result_slot)) {
        lua_pushboolean(lua, 1);
        lua_replace(lua, result_slot);
    }
    if (const auto& listener = Sandbox::of(lua).on_required)
        listener(lua, text_at(lua, path_slot), text_at(lua, source_slot));
    lua_settop(lua, result_slot);
    lua_pushvalue(lua, name_slot);
    lua_pushvalue(lua, result_slot);
    lua_rawset(lua, modules_slot);
    return 1;
}

int end_require(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return guarded<keep_module>(lua);
}

int end_file(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return lua_gettop(lua) - 1;
}

/// Looking for a file costs about as much as this many instructions.
constexpr int file_cost = 2000;

int do_file(lua_State* lua) {
    const std::string_view path = check_text(lua, 1);
    lua_settop(lua, 1);
    spend(lua, file_cost);
    load_file(lua, path_inside(path));
    lua_callk(lua, 0, LUA_MULTRET, 0, end_file);
    return end_file(lua, LUA_OK, 0);
}

/// Ends `load` or `loadfile`, with the chunk or its error on top.
int give_chunk(lua_State* lua, bool compiled, int environment) {
    if (!compiled) {
        spend(lua, exception_cost);
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (environment != 0) {
        lua_pushvalue(lua, environment);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

int load_named_file(lua_State* lua) {
    const std::string_view path = check_text(lua, 1);
    const int environment = lua_isnone(lua, 3) ? 0 : 3;
    spend(lua, file_cost);
    try {
        load_file(lua, path_inside(path));
    } catch (const Error& error) {
        lua_pushstring(lua, error.what());
        return give_chunk(lua, false, 0);
    }
    return give_chunk(lua, true, environment);
}

int load_text(lua_State* lua) {
    constexpr int cost_of_a_byte = 4;
    const int environment = lua_isnone(lua, 4) ? 0 : 4;
    std::string source;
    const auto add = [&](std::string_view piece) {
        spend(lua, cost_of_a_byte * (static_cast<std::int64_t>(piece.size()) + 1));
        source += piece;
        return !piece.empty();
    };
    if (lua_isfunction(lua, 1)) {
        for (bool more = true; more; lua_pop(lua, 1)) {
            lua_pushvalue(lua, 1);
            lua_call(lua, 0, 1);
            more = add(text_at(lua, -1));
        }
    } else {
        add(check_text(lua, 1));
    }
    spend(lua, hook_period);
    // Only files may have names that mark them as files.
    std::string name = luaL_optstring(lua, 2, source.c_str());
    name.erase(0, name.find_first_not_of("@="));
    return give_chunk(lua, compile(lua, source, name) == LUA_OK, environment);
}

} // namespace

void load_file(lua_State* lua, std::string_view path) {
    const Runtime& runtime = Runtime::of(lua);
    const std::string normal = normal_path(path);
    const std::optional<Script> script = find_script(runtime, {normal});
    // Reading a missing file throws the usual error, with its suggestion.
    push_chunk(lua, script ? *script : Script{normal, Origin::game, runtime.files.read_text(normal)});
}

int require_module(lua_State* lua) {
    const std::string_view given = check_text(lua, name_slot);
    lua_settop(lua, name_slot);
    push_modules(lua);
    lua_pushvalue(lua, name_slot);
    if (lua_rawget(lua, modules_slot) != LUA_TNIL && lua_toboolean(lua, -1) != 0)
        return 1;
    lua_pop(lua, 1);

    spend(lua, file_cost);
    // "a/b" and "a.b" are one module.
    const std::string name = module_name(path_inside(given));
    push_text(lua, name);
    lua_copy(lua, -1, name_slot);
    if (lua_rawget(lua, modules_slot) != LUA_TNIL && lua_toboolean(lua, -1) != 0)
        return 1;
    lua_pop(lua, 1);

    std::string stem = name;
    std::replace(stem.begin(), stem.end(), '.', '/');
    if (!is_inside(stem))
        fail("\"{}\" is outside the game's folder", name);
    const std::optional<Script> script = find_script(Runtime::of(lua), {stem + ".lua", stem + "/init.lua"});
    if (!script)
        fail_missing(Runtime::of(lua), name, stem);
    if (is_loading(lua, *script))
        fail("module \"{}\" requires itself, directly or through others", name);
    push_text(lua, script->path);
    push_text(lua, script->source);
    push_chunk(lua, *script);
    lua_pushvalue(lua, name_slot);
    lua_pushvalue(lua, path_slot);
    lua_callk(lua, 2, 1, 0, end_require);
    return keep_module(lua);
}

void forget_module(lua_State* lua, std::string_view path) {
    const std::string name = module_name(without_extension(normal_path(path)));
    push_modules(lua);
    for (const std::string& each : {name, name.ends_with(".init") ? name.substr(0, name.rfind('.')) : name}) {
        push_text(lua, each);
        lua_pushnil(lua);
        lua_rawset(lua, -3);
    }
    lua_pop(lua, 1);
}

void push_modules(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_key);
}

void open_modules(lua_State* lua) {
    replace(lua, "_G",
            {{"require", guarded<require_module>},
             {"dofile", guarded<do_file>},
             {"loadfile", guarded<load_named_file>},
             {"load", guarded<load_text>}});
    lua_newtable(lua);
    push_modules(lua);
    lua_setfield(lua, -2, "loaded");
    lua_setglobal(lua, "package");
}

} // namespace wend::sandbox

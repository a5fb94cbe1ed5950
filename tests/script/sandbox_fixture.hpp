#pragma once

#include <wend/script/sandbox/sandbox.hpp>

#include <gmock/gmock.h>

namespace wend::test {

inline constexpr EmbeddedFile sample_library[] = {
    {"wend/tool.lua", R"(return {
  refuse = function() error("no such thing") end,
  slip = function(t) return t.x end,
  recurse = function() local function f() return 1 + f() end return 1 + f() end,
})"},
    {"wend/kit/init.lua", "return 'library kit'"},
};

/// A sandbox over files in memory.
struct Sandboxed {
    explicit Sandboxed(std::int64_t budget = SandboxOptions().budget, std::size_t memory = limits::lua_memory)
        : sandbox(files, log, {&random, sample_library, budget, memory}) {
        log.listener = [this](const LogLine& line) { printed += (printed.empty() ? "" : "\n") + line.to_string(); };
    }

    /// What a script prints, and then its error.
    std::string run(std::string source, std::string_view path = "main.lua") {
        printed.clear();
        files.overlay(path, std::move(source));
        try {
            sandbox.load(sandbox.state(), path);
            sandbox.call(0, 0);
        } catch (const Error& error) {
            log.write(LogLevel::error, error.cause, error.place);
        }
        EXPECT_EQ(lua_gettop(sandbox.state()), 0);
        return printed;
    }

    /// A thread that is ready to run a script.
    lua_State* thread(std::string source) {
        lua_State* made = lua_newthread(sandbox.state());
        luaL_ref(sandbox.state(), LUA_REGISTRYINDEX);
        files.overlay("main.lua", std::move(source));
        sandbox.load(made, "main.lua");
        return made;
    }

    Files files;
    Log log;
    Random random;
    std::string printed;
    Sandbox sandbox;
};

inline std::string run(std::string source) {
    return Sandboxed().run(std::move(source));
}

} // namespace wend::test

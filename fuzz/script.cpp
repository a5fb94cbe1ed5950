#include <wend/script/sandbox/sandbox.hpp>

/// The input as a script, which the sandbox rewrites before Lua sees it; then as a pattern and the text to search.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    const std::string text(data, data + size);
    Files files;
    files.overlay("input.lua", text);
    files.overlay("search.lua", "local text = ... return text:gsub(text:match('[^\\n]*'), '%1')");
    for (const char* path : {"input.lua", "search.lua"}) {
        Log log;
        Random random;
        Sandbox sandbox(files, log, {.random = &random, .budget = 50'000, .memory = 8U << 20U});
        try {
            sandbox.load(sandbox.state(), path);
            lua_pushlstring(sandbox.state(), text.data(), text.size());
            sandbox.call(1, 0);
        } catch (const Error&) {
        }
    }
    return 0;
}

#include <wend/base/error.hpp>
#include <wend/editor/document/element.hpp>
#include <wend/editor/document/lua_text.hpp>

#include <cstdint>
#include <cstdlib>

/// Whatever the editor can parse, as XML or as JSON, it writes back byte for byte. It takes any text for Lua.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    try {
        if (wend::editor::Tree(text, "a.tmx").print() != text)
            std::abort();
    } catch (const wend::Error&) {
    }
    try {
        (void)wend::editor::with_lua_field("return {" + text + "}", "start.map", text);
    } catch (const wend::Error&) {
    }
    return 0;
}

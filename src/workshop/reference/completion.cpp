#include <wend/workshop/reference/completion.hpp>

#include <wend/base/files.hpp>
#include <wend/base/path.hpp>

namespace wend {
namespace {

constexpr std::string_view server_settings = R"({
  "runtime.version": "Lua 5.4",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "workspace.checkThirdParty": false,
  "workspace.ignoreDir": [".wend"],
  "workspace.library": [".wend/stubs"]
}
)";

} // namespace

void write_pages(const std::filesystem::path& folder, const Pages& pages) {
    for (const auto& [path, text] : pages)
        write_file(folder / native_path(path), text);
}

void set_up_completion(const std::filesystem::path& game) {
    std::error_code ignored;
    std::filesystem::remove_all(game / ".wend" / "stubs", ignored);
    write_pages(game / ".wend" / "stubs", make_stubs(gather_catalogue()));
    if (!std::filesystem::exists(game / ".luarc.json", ignored))
        write_file(game / ".luarc.json", server_settings);
}

} // namespace wend

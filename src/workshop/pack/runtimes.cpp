#include <wend/workshop/pack/runtimes.hpp>

#include <wend/base/error.hpp>
#include <wend/base/files.hpp>
#include <wend/base/path.hpp>
#include <wend/base/version.hpp>

#include <cstdlib>

namespace wend {
namespace {

namespace fs = std::filesystem;

/// An empty variable counts as unset, as it does for tools/runtime.
fs::path path_in_variable(const char* name, const fs::path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? fs::path(value) : otherwise;
}

fs::path cache_of_runtimes() {
    const fs::path cache = path_in_variable("XDG_CACHE_HOME", path_in_variable("HOME", ".") / ".cache");
    return path_in_variable("WEND_RUNTIMES", cache / "wend" / "runtimes");
}

} // namespace

std::string runtime_command(const std::string& target, const fs::path& program_folder) {
    // An installed Wend has the source beside it, and one that is only built is inside the source.
    for (fs::path folder = program_folder; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const fs::path& source : {folder / "share" / "wend" / "source", folder}) {
            if (Files(source).exists("tools/runtime"))
                return fmt::format("{} {}", shell_word(utf8_path(source / "tools" / "runtime")), target);
        }
    }
    return fmt::format("tools/runtime {} (in Wend's source)", target);
}

fs::path find_runtime(const std::string& target, const fs::path& program_folder) {
    const fs::path ending = fs::path(engine_version()) / target;
    const fs::path cached = cache_of_runtimes() / ending;
    for (const fs::path& folder : {cached, program_folder.parent_path() / "lib" / "wend" / "runtimes" / ending}) {
        if (Files(folder).exists(runtime_entry(target)))
            return folder;
    }
    fail("there is no {} runtime in {} yet; build it once with: {}", target, utf8_path(cached),
         runtime_command(target, program_folder));
}

std::string runtime_entry(std::string_view target) {
    return target == "web" ? "index.html" : target == "windows" ? "wend-player.exe" : "wend-player";
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos)
        return std::string(text);
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return word + '\'';
}

} // namespace wend

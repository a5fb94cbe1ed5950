#include <wend/platform/own_folder.hpp>

#include <wend/base/path.hpp>

#include <SDL.h>

#include <memory>

namespace wend {

std::filesystem::path own_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetBasePath(), SDL_free);
    std::error_code ignored;
    return path ? std::filesystem::canonical(native_path(path.get()), ignored) : std::filesystem::path();
}

} // namespace wend

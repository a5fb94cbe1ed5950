#include <wend/running/screenshot.hpp>

namespace wend {

std::unique_lock<std::mutex> lock_sdl() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

Picture screenshot_of(Game& game) {
    DrawList list;
    game.draw(list, {game.view()});
    return draw_picture(list, game.play().stage.images, game.view(), game.files, game.log);
}

void write_screenshot(Game& game, const std::filesystem::path& path) {
    const auto lock = lock_sdl();
    write_png(path, screenshot_of(game));
}

} // namespace wend

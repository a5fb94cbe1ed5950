// play_scene GAME SCENARIO FRAMES [PNG]: plays in a window as `wend run` does, but with one tick in each frame and no
// rest between frames, as the peers are run. It can write the last frame as the window has it.

#include <wend/game/game.hpp>
#include <wend/game/locate.hpp>
#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>
#include <wend/platform/window.hpp>

namespace wend {
namespace {

Picture read_back(SDL_Renderer* renderer, Size size) {
    Picture picture{size};
    picture.pixels.resize(picture.index_of(0, size.height));
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(), size.width * 4);
    return picture;
}

bool play(const std::vector<std::string>& arguments) {
    Log log;
    log.listener = write_to_terminal;
    Game game(locate_game(arguments.at(0)).files, log, {.scenario = arguments.at(1)});
    Window window("Wend", game.view());
    Renderer renderer(window.renderer(), game.files, log);
    DrawList list;
    for (int left = std::stoi(arguments.at(2)); left > 0; --left) {
        SDL_PumpEvents();
        game.tick({});
        const Size size = window.begin_frame();
        game.draw(list, {size});
        renderer.draw(list, game.play().stage.images);
        if (left == 1 && arguments.size() > 3)
            write_png(arguments[3], read_back(window.renderer(), size));
        window.end_frame();
    }
    return log.error_count() == 0;
}

} // namespace
} // namespace wend

int main(int count, char** words) {
    try {
        return wend::play({words + 1, words + count}) ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        fmt::print(stderr, "play_scene: {}\n", error.what());
        return EXIT_FAILURE;
    }
}

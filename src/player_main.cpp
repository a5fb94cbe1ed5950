// wend-player on a desktop: the program in a packed game.

#include <wend/packed/packed_game.hpp>
#include <wend/platform/own_folder.hpp>
#include <wend/platform/player.hpp>
#include <wend/platform/user_folder.hpp>
#ifdef WEND_RUN_FLAGS
#include <wend/running/flags.hpp>
#endif

#include <SDL.h>

#include <random>

namespace wend {
namespace {

void play(LocatedGame packed) {
    packed.start.seed = std::random_device()();
    packed.start.storage = std::make_shared<PlayerStorage>(user_folder(packed.files, packed.start));
    Log log;
    log.listener = write_to_terminal;
    Game game(packed.files, log, packed.start);
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); // Otherwise Windows enlarges the picture with a blur.
    Player player(game);
    player.has_debug_keys = false;
    const Player::Tick tick = [&](const Input& input) {
        game.tick(input);
        return true;
    };
    while (player.frame(tick)) {
    }
}

} // namespace
} // namespace wend

int main(int count, char** arguments) {
    try {
#ifdef WEND_RUN_FLAGS
        if (count > 1 && std::string_view(arguments[1]) != "--replay")
            return wend::run_packed_game(wend::own_folder(), count, arguments);
#endif
        if (count > 1)
            return wend::run_player_command(wend::own_folder(), {arguments + 1, arguments + count});
        wend::play(wend::packed_game(wend::own_folder()));
        return 0;
    } catch (const std::exception& error) {
        // Whoever started it with a click has no terminal.
        wend::write_to_terminal({wend::LogLevel::error, {}, error.what()});
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", error.what(), nullptr);
        return 1;
    }
}

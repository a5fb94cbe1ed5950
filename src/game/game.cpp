#include <wend/game/game.hpp>

#include <wend/world/state_hash.hpp>

namespace wend {

Files with_library_art(Files files) {
    for (const EmbeddedFile& file : library_files_of_engine()) {
        if (!file.path.ends_with(".lua") && !files.exists(file.path))
            files.overlay(file.path, std::string(file.bytes));
    }
    return files;
}

Game::Game(Files game_files, Log& game_log, const Start& start)
    : files(with_library_art(std::move(game_files))), log(game_log),
      current(std::make_unique<Play>(files, log, start)) {
    current->begin();
}

void Game::tick(const Input& input) {
    current->tick(input);
}

void Game::draw(DrawList& list, const Frame& frame) {
    list.clear();
    current->draw(list, frame);
}

std::uint64_t Game::hash() {
    return state_hash(current->world);
}

} // namespace wend

// wend-player where there is no SDL. It can only replay recordings.

#include <wend/base/path.hpp>
#include <wend/packed/packed_game.hpp>

int main(int count, char** arguments) {
    return wend::run_player_command(wend::native_path(arguments[0]).parent_path(), {arguments + 1, arguments + count});
}

#include "harness.hpp"

#include <wend/formats/map_reader.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"maps/room.tmx", "art/tiles.tsx", "templates/chest.tx", "game.tiled-project"}, data, size,
                        [](const Files& files) {
                            Log log;
                            return MapReader(files, log).read("maps/room.tmx").bounds();
                        });
}

#include "harness.hpp"

#include <wend/formats/neighbours.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"maps/land.world"}, data, size, [](const Files& files) {
        Log log;
        return neighbours_of(files, log, {.path = "maps/room.tmx", .extent = {0, 0, 2, 2}});
    });
}

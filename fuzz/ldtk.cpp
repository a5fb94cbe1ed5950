#include "harness.hpp"

#include <wend/formats/map_reader.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"maps/isle.ldtk", "maps/cave.ldtkl"}, data, size, [](const Files& files) {
        Log log;
        MapReader reader(files, log);
        (void)reader.read("maps/isle.ldtk");
        return reader.read("maps/isle.ldtk#Cave").bounds();
    });
}

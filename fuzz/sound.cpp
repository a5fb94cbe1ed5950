#include "harness.hpp"

#include <wend/formats/ogg.hpp>
#include <wend/formats/wave.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.wav"}, data, size, [](const Files& files) {
        const std::string file = files.read("a.wav");
        return file.starts_with("OggS") ? OggVorbis(file).write() : Wave::read(file).write();
    });
}

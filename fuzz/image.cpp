#include "harness.hpp"

#include <wend/formats/image_size.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.png"}, data, size, [](const Files& files) { return read_image_size(files, "a.png"); });
}

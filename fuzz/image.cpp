#include "harness.hpp"

#include <wend/formats/image_size.hpp>
#include <wend/formats/png_key.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.png"}, data, size, [](const Files& files) {
        (void)take_png_key(files.read("a.png"));
        const Size measured = read_image_size(files, "a.png");
        require_png_checksums(files.read("a.png"));
        return measured;
    });
}

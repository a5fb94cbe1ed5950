#include "harness.hpp"

#include <wend/formats/bmfont.hpp>
#include <wend/formats/sfnt.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"art/a.fnt"}, data, size, [](const Files& files) {
        (void)is_cut_sfnt(files.read("art/a.fnt"));
        return read_bmfont(files, "art/a.fnt");
    });
}

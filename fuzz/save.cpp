#include "harness.hpp"

#include <wend/formats/save_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.save.json"}, data, size, [](const Files& files) {
        return save_text(parse_save(files.read("a.save.json"), "a.save.json"));
    });
}

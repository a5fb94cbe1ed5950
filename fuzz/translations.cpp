#include "harness.hpp"

#include <wend/formats/translations.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.po"}, data, size, [size](const Files& files) {
        const Translations file = parse_translations(files.read("a.po"), "a.po");
        std::size_t length = 0;
        for (const auto& [key, entry] : file.entries)
            length += file.form_of(entry, 0).size() + file.form_of(entry, size).size();
        return length;
    });
}

#include "harness.hpp"

#include <wend/formats/sprite_sheets.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"art/hero.json"}, data, size, [](const Files& files) {
        const Value walk = Value::Table{{"walk", Value::Table{{"fps", 8}}}};
        return read_sprite_sheet(files, Value::Table{{"sheet", "art/hero.json"}, {"animations", walk}});
    });
}

#include "harness.hpp"

#include <wend/formats/json.hpp>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wend;
    return fuzz::try_as({"a.json"}, data, size, [](const Files& files) {
        const Value value = parse_json(files.read("a.json"), {"a.json"});
        if (parse_json(to_json(value), {}) != value)
            std::abort();
    });
}

#include <wend/workshop/pack/names.hpp>

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace wend::shipping {
namespace {

std::string mapped(const std::string& name, int options, utf8proc_custom_func change) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                                      static_cast<utf8proc_ssize_t>(name.size()), &bytes,
                                                      static_cast<utf8proc_option_t>(options), change, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(bytes, std::free);
    return size < 0 ? name : std::string(bytes, bytes + size);
}

} // namespace

std::string name_on_windows(const std::string& name) {
    // Its table has only the letters whose two cases lead to each other, so the Turkish "ı" is not an "i".
    return mapped(name, 0, [](utf8proc_int32_t letter, void*) {
        const utf8proc_int32_t capital = utf8proc_toupper(letter);
        return utf8proc_tolower(capital) == letter ? capital : letter;
    });
}

std::string name_on_macos(const std::string& name) {
    return mapped(name, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, nullptr);
}

} // namespace wend::shipping

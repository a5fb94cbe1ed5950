#include <wend/formats/sfnt.hpp>

#include <wend/formats/bytes.hpp>

namespace wend {

bool is_cut_sfnt(std::string_view file) {
    constexpr int header = 12, entry = 16, padding = 3;
    const Bytes bytes{file, "font"};
    if (bytes.size() < header ||
        (bytes.big_endian(0, 4) != 0x10000 && !file.starts_with("OTTO") && !file.starts_with("true")))
        return false;
    for (std::int64_t at = header; at < header + entry * bytes.big_endian(4, 2); at += entry) {
        if (at + entry > bytes.size() ||
            bytes.big_endian(at + 8, 4) + bytes.big_endian(at + 12, 4) > bytes.size() + padding)
            return true;
    }
    return false;
}

} // namespace wend

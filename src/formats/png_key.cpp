#include <wend/formats/png_key.hpp>

#include <wend/formats/bytes.hpp>

namespace wend {

std::optional<KeyedPng> take_png_key(std::string_view file) {
    constexpr int grey = 0, rgb = 2, chunk_frame = 12;
    if (!file.starts_with("\x89PNG"))
        return std::nullopt;
    const Bytes bytes{file, "image"};
    const std::int64_t depth = bytes.byte(24), type = bytes.byte(25);
    if ((type != grey && type != rgb) || depth == 0 || depth > 16)
        return std::nullopt;
    std::int64_t chunk = 8;
    while (bytes.at(chunk + 4, 4) != "tRNS" && bytes.at(chunk + 4, 4) != "IDAT")
        chunk += chunk_frame + bytes.big_endian(chunk, 4);
    const std::int64_t length = bytes.big_endian(chunk, 4), end = chunk + chunk_frame + length;
    if (bytes.at(chunk + 4, 4) != "tRNS" || length != (type == grey ? 2 : 6))
        return std::nullopt;
    bytes.require(end);

    const auto channel = [&](int index) {
        const std::int64_t most = (1 << depth) - 1;
        const std::int64_t sample = bytes.big_endian(chunk + 8 + (type == grey ? 0 : 2 * index), 2) & most;
        return static_cast<std::uint8_t>(depth == 16 ? sample >> 8 : sample * 255 / most);
    };
    return KeyedPng{std::string(bytes.at(0, chunk)).append(bytes.at(end, bytes.size() - end)),
                    {channel(0), channel(1), channel(2)}};
}

} // namespace wend

#include <wend/editor/document/packing.hpp>

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <new>

namespace wend::editor {
namespace {

std::string deflated(std::string bytes, bool as_gzip) {
    constexpr int gzip_header = 16, memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (as_gzip ? gzip_header : 0), memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    packed.resize(stream.total_out);
    return packed;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
        std::uint32_t bits = 0;
        for (std::size_t each = 0; each < 3; ++each)
            bits = bits << 8U | (each < count ? static_cast<unsigned char>(bytes[at + each]) : 0U);
        for (std::size_t each = 0; each < 4; ++each)
            text += each <= count ? digits[bits >> (18 - 6 * each) & 63U] : '=';
    }
    return text;
}

} // namespace

std::string pack_cells(const std::vector<std::uint32_t>& cells, std::string_view compression) {
    std::string bytes;
    for (const std::uint32_t cell : cells) {
        for (const unsigned shift : {0U, 8U, 16U, 24U})
            bytes += static_cast<char>(cell >> shift);
    }
    if (compression == "zstd")
        return base64(squeeze(bytes));
    return base64(compression.empty() ? bytes : deflated(bytes, compression == "gzip"));
}

std::string squeeze(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    return packed.substr(0, size);
}

std::string unsqueeze(std::string_view packed) {
    std::string bytes(static_cast<std::size_t>(ZSTD_getFrameContentSize(packed.data(), packed.size())), '\0');
    if (ZSTD_isError(ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size())) != 0)
        throw std::bad_alloc();
    return bytes;
}

} // namespace wend::editor

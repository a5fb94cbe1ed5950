#include <wend/formats/image_size.hpp>

#include <wend/base/error.hpp>
#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/formats/bytes.hpp>

#include <zlib.h>

#include <cstdlib>

namespace wend {
namespace {

/// As a header gives it, before it is checked.
struct Dimensions {
    std::int64_t width = 0, height = 0;
};

Dimensions within_limit(Dimensions size) {
    if (size.width > limits::image_side || size.height > limits::image_side)
        fail("the image is {} x {} px, and the limit is {} a side", size.width, size.height, limits::image_side);
    if (size.width <= 0 || size.height <= 0)
        fail("the image is damaged: its size is {} x {} px", size.width, size.height);
    return size;
}

Dimensions measure_png(const Bytes& bytes) {
    if (bytes.at(4, 4) != "\r\n\x1a\n" || bytes.at(12, 4) != "IHDR")
        fail("the image is damaged: its PNG header is wrong");
    const Dimensions size = within_limit({bytes.big_endian(16, 4), bytes.big_endian(20, 4)});
    constexpr int chunk_frame = 12; // A length, a name and a checksum.
    std::int64_t chunk = 8;
    while (bytes.at(chunk + 4, 4) != "IEND")
        chunk += chunk_frame + bytes.big_endian(chunk, 4);
    bytes.require(chunk + chunk_frame);
    return size;
}

Dimensions measure_jpeg(const Bytes& bytes) {
    constexpr int start_of_scan = 0xda;
    Dimensions size;
    std::int64_t segment = 2;
    for (std::int64_t marker = 0; marker != start_of_scan;) {
        if (bytes.byte(segment) != 0xff)
            fail("the image is damaged: its JPEG header is wrong");
        marker = bytes.byte(segment + 1);
        const bool starts_frame =
            marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (starts_frame && marker > 0xc2) // Which only some builds can decode.
            fail("the JPEG is arithmetic-coded or lossless; save it as a baseline or progressive one, or as a PNG");
        if (starts_frame)
            size = {bytes.big_endian(segment + 7, 2), bytes.big_endian(segment + 5, 2)};
        const bool is_padding = marker == 0xff;
        segment += is_padding ? 1 : 2 + bytes.big_endian(segment + 2, 2);
    }
    if (bytes.all.find("\xff\xd9", static_cast<std::size_t>(segment)) == std::string_view::npos)
        fail("the image is cut short");
    return within_limit(size);
}

Dimensions measure_bmp(const Bytes& bytes) {
    const auto signed_at = [&](int offset) {
        return std::int64_t{static_cast<std::int32_t>(bytes.little_endian(offset, 4))};
    };
    const bool is_os2 = bytes.little_endian(14, 4) == 12;
    // A negative height means that the top row comes first.
    const Dimensions size = within_limit(is_os2 ? Dimensions{bytes.little_endian(18, 2), bytes.little_endian(20, 2)}
                                                : Dimensions{signed_at(18), std::abs(signed_at(22))});
    const std::int64_t row_bytes = (size.width * bytes.little_endian(is_os2 ? 24 : 28, 2) + 31) / 32 * 4;
    const bool is_run_length = !is_os2 && (signed_at(30) == 1 || signed_at(30) == 2);
    bytes.require(bytes.little_endian(10, 4) + (is_run_length ? bytes.little_endian(34, 4) : row_bytes * size.height));
    return size;
}

Dimensions measure_gif(const Bytes& bytes) {
    const Dimensions size = within_limit({bytes.little_endian(6, 2), bytes.little_endian(8, 2)});
    const auto palette_bytes = [&](std::int64_t flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    std::int64_t block = 13 + palette_bytes(bytes.byte(10));
    for (bool is_picture = false; !is_picture; ++block) {
        is_picture = bytes.byte(block) == ',';
        block += is_picture ? 11 + palette_bytes(bytes.byte(block + 9)) : 2;
        while (bytes.byte(block) != 0)
            block += 1 + bytes.byte(block);
    }
    return size;
}

Dimensions measure(std::string_view file) {
    const Bytes bytes{file, "image"};
    if (file.starts_with("\x89PNG"))
        return measure_png(bytes);
    if (file.starts_with("\xff\xd8"))
        return measure_jpeg(bytes);
    if (file.starts_with("BM"))
        return measure_bmp(bytes);
    if (file.starts_with("GIF8"))
        return measure_gif(bytes);
    if (file.starts_with("version https://git-lfs"))
        fail("this is a Git LFS pointer, not the image; run `git lfs pull`");
    fail("{}", file.empty() ? "the image is empty" : "this is not a PNG, JPEG, BMP or GIF image");
}

} // namespace

Size measure_image(std::string_view file) {
    const Dimensions size = measure(file);
    return {static_cast<int>(size.width), static_cast<int>(size.height)};
}

void require_png_checksums(std::string_view file) {
    const Bytes bytes{file, "image"};
    for (std::int64_t chunk = 8; file.starts_with("\x89PNG") && bytes.at(chunk + 4, 4) != "IEND";) {
        const std::string_view summed = bytes.at(chunk + 4, 4 + bytes.big_endian(chunk, 4));
        const bool is_critical = (summed.front() & 0x20) == 0;
        chunk += 8 + std::ssize(summed);
        if (is_critical && crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()) !=
                               static_cast<uLong>(bytes.big_endian(chunk - 4, 4)))
            fail("it is damaged before byte {}", chunk);
    }
}

Size read_image_size(const Files& files, std::string_view path) {
    try {
        if (const std::string extension = extension_of(path); extension == ".aseprite" || extension == ".ase")
            fail("cannot read {} files; export it as a PNG", extension);
        return measure_image(files.read(path));
    } catch (const Error& error) {
        throw error.placed({std::string(path)});
    }
}

} // namespace wend

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

/// An Ogg Vorbis file, taken apart as far as its tags. Its sound is not decoded.
class OggVorbis {
public:
    /// Throws an Error where it is cut short, fails a checksum, or is not one stream of Vorbis.
    explicit OggVorbis(std::string_view file);

    /// The file, with the tags as they now are.
    [[nodiscard]] std::string write() const;

    int rate = 0;                  ///< Samples a second.
    std::int64_t length = 0;       ///< Samples.
    std::vector<std::string> tags; ///< Each "NAME=value".
    std::string setup;             ///< The packet of codebooks.

private:
    struct Page {
        std::int64_t flags = 0, position = 0;
        std::string sizes, body; ///< A byte for each of its segments. One below 255 ends a packet.
    };

    void read_pages(std::string_view file);
    void take_headers();
    static void add_pages(std::vector<Page>& pages, std::string_view packet);

    std::int64_t serial = 0;
    std::string identification, vendor;
    std::vector<Page> sound; ///< The pages after the headers.
};

} // namespace wend

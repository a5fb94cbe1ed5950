#include <wend/formats/ogg.hpp>

#include <wend/formats/bytes.hpp>

#include <array>

namespace wend {
namespace {

constexpr int continues = 1, begins = 2, ends = 4; ///< A page's flags.
constexpr std::size_t checksum_at = 22, full_segment = 255, most_segments = 255;
constexpr int most_channels = 8; ///< That SDL can mix.

/// zlib's CRC takes bits in the other order.
std::string checksum_of(std::string page) {
    static constexpr std::array<std::uint32_t, 256> table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t bits = byte << 24U;
            for (int step = 0; step < 8; ++step)
                bits = bits << 1U ^ (bits >> 31U) * 0x04c11db7U;
            remainders[byte] = bits;
        }
        return remainders;
    }();
    std::uint32_t sum = 0;
    for (const char byte : page.replace(checksum_at, 4, 4, '\0'))
        sum = sum << 8U ^ table[sum >> 24U ^ static_cast<unsigned char>(byte)];
    return little_endian(sum, 4);
}

std::string with_length(const std::string& text) {
    return little_endian(std::ssize(text), 4) + text;
}

} // namespace

OggVorbis::OggVorbis(std::string_view file) {
    read_pages(file);
    take_headers();
    for (const Page& page : sound)
        length = std::max(length, page.position);
    if (length == 0)
        fail("the sound has no samples");
}

void OggVorbis::read_pages(std::string_view file) {
    const Bytes bytes{file, "sound"};
    serial = bytes.little_endian(14, 4);
    for (std::int64_t at = 0; at < bytes.size();) {
        const bool has_ended = !sound.empty() && (sound.back().flags & ends) != 0;
        if (has_ended && !file.substr(static_cast<std::size_t>(at)).starts_with("OggS"))
            return; // Such as the tag that some players add to any file.
        Page page{bytes.byte(at + 5), bytes.little_endian(at + 6, 8),
                  std::string(bytes.at(at + 27, bytes.byte(at + 26)))};
        std::int64_t size = 0;
        for (const char segment : page.sizes)
            size += static_cast<unsigned char>(segment);
        const std::int64_t head = 27 + std::ssize(page.sizes);
        page.body = bytes.at(at + head, size);
        const std::string_view whole = bytes.at(at, head + size);
        if (!whole.starts_with("OggS") || whole.substr(checksum_at, 4) != checksum_of(std::string(whole)))
            fail("the sound is damaged at byte {}", at);
        if (has_ended || bytes.little_endian(at + 14, 4) != serial)
            fail("the file holds several streams; export the sound alone, as Ogg Vorbis");
        if (sound.empty() && !page.body.starts_with("\x01vorbis"))
            fail("it is Ogg {}, not Ogg Vorbis; convert it",
                 page.body.starts_with("OpusHead") ? "Opus" : "of another kind");
        sound.push_back(std::move(page));
        at += head + size;
    }
}

void OggVorbis::take_headers() {
    std::vector<std::string> packets(1);
    auto page = sound.begin();
    while (packets.size() <= 3) {
        if (page == sound.end())
            fail("the sound is cut short");
        // Sound should begin on a page of its own. Where it does not, the rest of the page stays.
        while (packets.size() <= 3 && !page->sizes.empty()) {
            const std::size_t size = static_cast<unsigned char>(page->sizes.front());
            packets.back().append(page->body, 0, size);
            page->body.erase(0, size);
            page->sizes.erase(0, 1);
            page->flags &= ends;
            if (size < full_segment)
                packets.emplace_back();
        }
        page += page->sizes.empty() ? 1 : 0;
    }
    sound.erase(sound.begin(), page);
    identification = packets[0];
    setup = packets[2];

    const Bytes format{identification, "sound"}, comments{packets[1], "sound"};
    rate = static_cast<int>(format.little_endian(12, 4));
    if (rate <= 0 || format.byte(11) == 0 || !comments.all.starts_with("\x03vorbis") ||
        !setup.starts_with("\x05vorbis"))
        fail("the sound is damaged: its Vorbis headers are wrong");
    if (format.byte(11) > most_channels)
        fail("the sound has {} channels, and the limit is {}", format.byte(11), most_channels);
    std::int64_t at = 7;
    const auto next_text = [&] {
        const std::string_view text = comments.at(at + 4, comments.little_endian(at, 4));
        at += 4 + std::ssize(text);
        return text;
    };
    vendor = next_text();
    const std::int64_t count = comments.little_endian(at, 4);
    for (at += 4; std::ssize(tags) < count;)
        tags.emplace_back(next_text());
}

void OggVorbis::add_pages(std::vector<Page>& pages, std::string_view packet) {
    pages.push_back({.flags = pages.empty() ? begins : 0});
    for (std::size_t size = full_segment; size == full_segment; packet.remove_prefix(size)) {
        if (pages.back().sizes.size() == most_segments) {
            pages.back().position = -1; // No packet ends on it.
            pages.push_back({.flags = continues});
        }
        size = std::min(packet.size(), full_segment);
        pages.back().sizes += static_cast<char>(size);
        pages.back().body += packet.substr(0, size);
    }
}

std::string OggVorbis::write() const {
    std::string comments = "\x03vorbis" + with_length(vendor) + little_endian(std::ssize(tags), 4);
    for (const std::string& tag : tags)
        comments += with_length(tag);
    std::vector<Page> pages;
    for (const std::string& packet : {identification, comments + '\x01', setup})
        add_pages(pages, packet);
    pages.insert(pages.end(), sound.begin(), sound.end());

    std::string file;
    std::int64_t number = 0;
    for (const auto& [flags, position, sizes, body] : pages) {
        std::string page = "OggS" + little_endian(0, 1) + little_endian(flags, 1) + little_endian(position, 8) +
                           little_endian(serial, 4) + little_endian(number++, 4) + little_endian(0, 4) +
                           little_endian(std::ssize(sizes), 1) + sizes + body;
        file += page.replace(checksum_at, 4, checksum_of(page));
    }
    return file;
}

} // namespace wend

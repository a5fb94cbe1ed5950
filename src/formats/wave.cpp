#include <wend/formats/wave.hpp>

#include <wend/formats/bytes.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace wend {
namespace {

constexpr int integers = 1, floats = 3, extensible = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in a size, and leaves one at least this large.
constexpr std::int64_t unknown_size = 0x7fff0000;

std::string chunk(std::string_view name, std::string body) {
    body.resize((body.size() + 1) / 2 * 2);
    return body.empty() ? "" : std::string(name) + little_endian(std::ssize(body), 4) + body;
}

/// The mixer believes the count of loops, whatever the chunk's size.
bool holds_its_loops(const Bytes& loops) {
    constexpr int header = 36, each = 24;
    return loops.size() >= header && loops.size() >= header + each * loops.little_endian(28, 4);
}

void narrow_doubles(Wave& wave) {
    const Bytes format{wave.format, "sound"}, wide{wave.samples, "sound"};
    if (format.little_endian(format.little_endian(0, 2) == extensible ? 24 : 0, 2) != floats ||
        format.little_endian(14, 2) != 64)
        return;
    std::string narrow;
    for (std::int64_t at = 0; at + 8 <= wide.size(); at += 8) {
        const double sample = std::clamp(std::bit_cast<double>(wide.little_endian(at, 8)), -1.0, 1.0);
        narrow += little_endian(std::bit_cast<std::int32_t>(static_cast<float>(sample)), 4);
    }
    wave.samples = std::move(narrow);
    wave.set_format(true, 32, static_cast<int>(format.little_endian(2, 2)),
                    static_cast<int>(format.little_endian(4, 4)));
}

} // namespace

Wave Wave::read(std::string_view file) {
    const Bytes bytes{file, "sound"};
    if (bytes.at(0, 4) != "RIFF" || bytes.at(8, 4) != "WAVE")
        fail("it is not a WAV file");
    Wave wave;
    bool has_samples = false;
    // Whatever follows the samples is only read as far as it makes sense.
    for (std::int64_t at = 12; !has_samples || at + 8 <= bytes.size();) {
        const std::string_view name = bytes.at(at, 4);
        std::int64_t size = bytes.little_endian(at + 4, 4);
        at += 8;
        if (has_samples && at + size > bytes.size())
            break;
        if (name == "data" && size >= unknown_size)
            size = bytes.size() - at;
        const std::string_view body = bytes.at(at, size);
        if (name == "fmt ")
            wave.format = body;
        else if (name == "fact")
            wave.length = body;
        else if (name == "smpl" && holds_its_loops({body, "sound"}))
            wave.loops = body;
        else if (name == "data" && !std::exchange(has_samples, true))
            wave.samples = body;
        at += size;
        // Some programs leave out the byte that pads an odd chunk.
        const std::string_view next = file.substr(static_cast<std::size_t>(at), 4);
        at += next == "fmt " || next == "data" || next == "smpl" || next == "LIST" ? 0 : size % 2;
    }
    if (wave.format.size() < 16)
        fail("the sound is damaged: it does not say its format");
    narrow_doubles(wave);
    return wave;
}

std::string Wave::write() const {
    const std::string head = "WAVE" + chunk("fmt ", format) + chunk("fact", length) + chunk("smpl", loops) + "data" +
                             little_endian(std::ssize(samples), 4);
    return "RIFF" + little_endian(std::ssize(head) + std::ssize(samples), 4) + head + samples;
}

void Wave::set_format(bool are_floats, int bits, int channels, int rate) {
    const std::int64_t frame = channels * bits / 8;
    format = little_endian(are_floats ? floats : integers, 2) + little_endian(channels, 2) + little_endian(rate, 4) +
             little_endian(rate * frame, 4) + little_endian(frame, 2) + little_endian(bits, 2);
    length.clear();
}

} // namespace wend

#include <wend/game/player/file_name.hpp>

#include <wend/base/text.hpp>

#include <fmt/format.h>

namespace wend {
namespace {

/// Windows keeps these names for devices, whatever follows the first dot.
bool is_device_name(std::string_view stem) {
    const std::string name = lower_case(stem);
    if (!name.starts_with("com") && !name.starts_with("lpt"))
        return name == "con" || name == "prn" || name == "aux" || name == "nul" || name == "conin$" ||
               name == "conout$";
    const std::string number = name.substr(3);
    return (number.size() == 1 && number >= "0" && number <= "9") || number == "¹" || number == "²" || number == "³";
}

} // namespace

std::string fault_of_file_name(std::string_view name) {
    constexpr std::size_t longest = 200; // Systems take 255, and a draft's name is longer than its file's.
    if (name.empty())
        return "it is empty";
    if (name.size() > longest)
        return fmt::format("it has {} bytes, and the limit is {}", name.size(), longest);
    for (const char letter : name) {
        if (static_cast<unsigned char>(letter) < ' ')
            return fmt::format("it has the control character U+{:04X}", static_cast<int>(letter));
        if (letter == '/' || letter == '\\')
            return fmt::format("it has a {}, which would make it a path", letter);
        if (std::string_view(R"(:*?"<>|)").find(letter) != std::string_view::npos)
            return fmt::format("it has a {}, which no name may have on Windows", letter);
    }
    if (name.front() == '.')
        return "it starts with a dot, which would hide the file";
    if (name.back() == '.' || name.back() == ' ')
        return fmt::format("it ends with a {}, which Windows drops", name.back() == '.' ? "dot" : "space");
    std::string_view stem = name.substr(0, name.find('.'));
    stem = stem.substr(0, stem.find_last_not_of(' ') + 1);
    return is_device_name(stem) ? fmt::format("Windows keeps \"{}\" for a device", stem) : "";
}

} // namespace wend

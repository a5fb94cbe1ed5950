#include <wend/base/error.hpp>

namespace wend {

std::string Place::to_string() const {
    std::string text = line > 0 ? fmt::format("{}:{}", file, line) : file;
    if (object != 0 || !object_name.empty()) {
        text += text.empty() ? "object" : ": object";
        if (object != 0)
            text += fmt::format(" {}", object);
        if (!object_name.empty())
            text += fmt::format(" \"{}\"", object_name);
    }
    return text;
}

std::string Place::message(std::string_view cause) const {
    const std::string place = to_string();
    return place.empty() ? std::string(cause) : fmt::format("{}: {}", place, cause);
}

Error::Error(Place where, std::string why)
    : std::runtime_error(where.message(why)), place(std::move(where)), cause(std::move(why)) {}

Error Error::placed(const Place& where) const {
    return place.file.empty() ? Error(where, cause) : *this;
}

} // namespace wend

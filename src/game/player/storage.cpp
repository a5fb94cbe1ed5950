#include <wend/game/player/storage.hpp>

#include <wend/base/error.hpp>
#include <wend/base/files.hpp>
#include <wend/base/path.hpp>
#include <wend/base/text.hpp>
#include <wend/base/value.hpp>

#include <algorithm>

namespace wend {
namespace {

/// Windows keeps these names for devices, whatever follows the first dot.
bool is_device_name(std::string_view name) {
    const std::string stem = lower_case(name.substr(0, name.find('.')));
    const bool is_numbered = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (is_numbered && (stem.starts_with("com") || stem.starts_with("lpt")));
}

void check_name(const std::string& name) {
    if (!is_portable_file_name(name))
        fail("{} cannot be the name of a file", Value(name).describe());
}

} // namespace

bool is_portable_file_name(std::string_view name) {
    const auto is_special = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
    };
    return !name.empty() && name.size() <= 200 && name.front() != '.' && name.back() != '.' && name.back() != ' ' &&
           std::none_of(name.begin(), name.end(), is_special) && !is_device_name(name);
}

PlayerStorage::PlayerStorage(std::filesystem::path in_folder) : folder(std::move(in_folder)) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        fail_at({utf8_path(folder)}, "cannot make the folder for saves: {}", error.message());
}

std::string PlayerStorage::describe(const std::string& name) const {
    return utf8_path(folder / native_path(name));
}

std::optional<std::string> PlayerStorage::read(const std::string& name) {
    check_name(name);
    if (const auto found = known.find(name); found != known.end())
        return found->second;
    std::optional<std::string> bytes;
    std::error_code ignored;
    if (auto file = unread.extract(name))
        bytes = std::move(file.mapped());
    else if (!folder.empty() && std::filesystem::exists(folder / native_path(name), ignored))
        bytes = read_file(folder / native_path(name), describe(name));
    if (bytes)
        first[name] = *bytes;
    return known[name] = std::move(bytes);
}

void PlayerStorage::write(const std::string& name, std::string bytes) {
    check_name(name);
    if (!folder.empty())
        write_file(folder / native_path(name), bytes);
    if (on_write)
        on_write(name, bytes);
    known[name] = std::move(bytes);
}

std::vector<std::string> PlayerStorage::list(const std::string& ending) {
    if (std::find(listed.begin(), listed.end(), ending) == listed.end()) {
        listed.push_back(ending);
        for (const std::string& name : folder.empty() ? keys_of(unread) : Files(folder).list("", false)) {
            try {
                if (name.ends_with(ending))
                    (void)read(name);
            } catch (const Error&) {
                continue; // A replay could not have it either. Asking for it by name gives the cause.
            }
        }
    }
    std::vector<std::string> names;
    for (const auto& [name, bytes] : known) {
        if (bytes && name.ends_with(ending))
            names.push_back(name);
    }
    return names;
}

} // namespace wend

#include <wend/base/links.hpp>

#include <algorithm>

namespace wend {
namespace fs = std::filesystem;

bool is_circular_link(const fs::directory_entry& entry) {
    std::error_code error;
    if (!entry.is_symlink(error))
        return false;
    const fs::path target = fs::canonical(entry.path(), error);
    if (error)
        return error == std::errc::too_many_symbolic_link_levels;
    for (fs::path part = fs::absolute(entry.path(), error); part.has_relative_path();) {
        part = part.parent_path();
        const fs::path folder = fs::canonical(part, error);
        if (std::mismatch(target.begin(), target.end(), folder.begin(), folder.end()).first == target.end())
            return true;
    }
    return false;
}

} // namespace wend

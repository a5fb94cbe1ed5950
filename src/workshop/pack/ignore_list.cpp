#include <wend/workshop/pack/ignore_list.hpp>

#include <wend/base/path.hpp>
#include <wend/base/text.hpp>

#include <algorithm>

#include <fmt/format.h>

namespace wend::shipping {
namespace {

bool matches_pattern(std::string_view pattern, std::string_view path) {
    // Which beginnings of the path the pattern so far can match, by their length.
    std::vector<bool> reached(path.size() + 1);
    reached[0] = true;
    while (!pattern.empty()) {
        const std::string_view part = pattern.substr(0, pattern.starts_with("**/")  ? 3
                                                        : pattern.starts_with("**") ? 2
                                                                                    : 1);
        pattern.remove_prefix(part.size());
        std::vector<bool> next(path.size() + 1);
        next[0] = part[0] == '*' && reached[0];
        bool any_before = false;
        for (std::size_t i = 0; i < path.size(); ++i) {
            any_before = any_before || reached[i];
            if (part == "**/")
                next[i + 1] = reached[i + 1] || (any_before && path[i] == '/');
            else if (part[0] == '*')
                next[i + 1] = reached[i + 1] || (next[i] && (path[i] != '/' || part == "**"));
            else
                next[i + 1] = reached[i] && (part == "?" ? path[i] != '/' : path[i] == part[0]);
        }
        reached = std::move(next);
    }
    return reached.back();
}

} // namespace

void IgnoreList::add(std::string_view lines, const std::string& reason) {
    while (!lines.empty()) {
        std::string line = lower_case(lines.substr(0, lines.find('\n')));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        line.erase(line.find_last_not_of(" \t\r") + 1);
        line.erase(0, line.find_first_not_of(" \t"));
        std::replace(line.begin(), line.end(), '\\', '/');
        if (line.empty() || line.starts_with('#'))
            continue;
        const bool keeps = line.starts_with('!');
        line.erase(0, keeps ? 1 : 0);
        line.erase(0, line.starts_with("./") ? 1 : 0);
        const bool only_folders = line.ends_with('/');
        line.resize(line.size() - (only_folders ? 1 : 0));
        const bool is_anywhere = line.find('/') == std::string::npos;
        line.erase(0, line.starts_with('/') ? 1 : 0);
        patterns.push_back({is_anywhere ? "**/" + line : line, keeps ? "" : reason, only_folders});
    }
}

std::string IgnoreList::reason_for(const std::string& path, bool is_folder) const {
    const std::string lower = lower_case(path);
    const auto last = std::find_if(patterns.rbegin(), patterns.rend(), [&](const Pattern& pattern) {
        return (is_folder || !pattern.only_folders) && matches_pattern(pattern.text, lower);
    });
    return last == patterns.rend() ? "" : last->reason;
}

bool IgnoreList::leaves_out(const std::string& file) const {
    for (std::string part = file; !part.empty(); part = folder_of(part)) {
        if (!reason_for(part, part != file).empty())
            return true;
    }
    return false;
}

IgnoreList ignore_list_of(const Files& game) {
    IgnoreList list;
    list.add("/tests/\n/README.md\n*.tiled-session\n*.rec\n*.pot\n*.save.json*\npreferences.json\n"
             "*.ase\n*.aseprite\n*.psd\n*.xcf\n*.kra\n*.blend\n*.aup3\n"
             "*~\n*.bak\n*.orig\nThumbs.db\ndesktop.ini\n__pycache__/\n",
             fmt::format("packs leave it out, unless {} has ! and its name on a line", ignore_file));
    if (game.exists(ignore_file))
        list.add(game.read_text(ignore_file), fmt::format("{} leaves it out of the pack", ignore_file));
    return list;
}

} // namespace wend::shipping

#include <wend/formats/aseprite_timeline.hpp>

#include <wend/base/path.hpp>

#include <algorithm>
#include <cstdio>
#include <set>

namespace wend::aseprite {
namespace {

constexpr int last_frame = 65535; ///< Of a sprite.

/// A frame's name, about the last number in it.
struct Name {
    std::string before, after;
    std::optional<int> number;
};

Name split_at_number(const std::string& text) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t end = text.find_last_of(digits) + 1;
    const std::size_t start = end == 0 ? 0 : text.find_last_not_of(digits, end - 1) + 1;
    if (end == 0 || end - start > 9)
        return {text};
    return {text.substr(0, start), text.substr(end), std::stoi(text.substr(start, end - start))};
}

std::optional<Origin> origin_of(const std::string& text, const std::set<std::string>& tags) {
    if (const std::string extension = extension_of(text); extension != ".aseprite" && extension != ".ase")
        return std::nullopt;
    const auto with_tag = [&](const std::string& stem, int number) {
        for (std::size_t at = stem.find(" #"); at != std::string::npos; at = stem.find(" #", at + 1)) {
            if (tags.contains(stem.substr(at + 2)))
                return Origin{stem.substr(0, at), stem.substr(at + 2), number};
        }
        return Origin{stem, "", number};
    };
    const std::string stem = without_extension(text);
    const Name name = split_at_number(stem);
    if (!name.number || !name.after.empty() || !name.before.ends_with(' '))
        return with_tag(stem, 0);
    // A tag of one frame may have no number, and a name that ends in one.
    const Origin numbered = with_tag(name.before.substr(0, name.before.size() - 1), *name.number);
    const Origin alone = with_tag(stem, 0);
    return numbered.tag.empty() && !alone.tag.empty() ? alone : numbered;
}

/// The number in each name, where they differ in nothing else. Otherwise none.
std::vector<int> numbers_of(const std::vector<std::string>& names) {
    std::vector<int> numbers;
    std::set<std::pair<std::string, std::string>> stems;
    for (const std::string& text : names) {
        const Name name = split_at_number(text);
        if (stems.emplace(name.before, name.after); !name.number || stems.size() > 1)
            return {};
        numbers.push_back(*name.number);
    }
    return std::set(numbers.begin(), numbers.end()).size() == numbers.size() ? numbers : std::vector<int>();
}

/// From late 2019 to March 2022, Aseprite moved the tags to suit the frames that it left out.
bool moves_tags(const std::string& version) {
    int number = 0;
    return (std::sscanf(version.c_str(), "1.2.%4d", &number) == 1 && number >= 14 && number <= 34) ||
           (std::sscanf(version.c_str(), "1.3-beta%4d", &number) == 1 && number <= 14);
}

/// Whether tags that reach that frame count by these numbers, and not by places in the list.
bool counts_by(const std::vector<int>& numbers, bool are_default, int last_tagged, const std::string& version) {
    if (numbers.empty() || !std::is_sorted(numbers.begin(), numbers.end()))
        return false;
    // A name of the maker's own may count from anywhere.
    if (numbers.front() > (are_default ? last_tagged : 0))
        return false;
    const int count = static_cast<int>(numbers.size());
    const bool has_gaps = numbers.back() - numbers.front() >= count;
    return last_tagged >= count || (!moves_tags(version) && (has_gaps || last_tagged < count - 1));
}

} // namespace

std::vector<Node> listed_frames(const Node& root) {
    const std::vector<Node> frames = root["frames"].children();
    const std::vector<int> numbers = numbers_of(names_of(frames));
    if (numbers.empty() || !frames.front()[Document::name_key])
        return frames;
    std::map<int, Node> by_number;
    for (std::size_t index = 0; index < frames.size(); ++index)
        by_number.emplace(numbers[index], frames[index]);
    std::vector<Node> sorted;
    for (const auto& entry : by_number)
        sorted.push_back(entry.second);
    return sorted;
}

std::vector<std::string> names_of(const std::vector<Node>& frames) {
    std::vector<std::string> names;
    for (const Node& frame : frames)
        names.push_back(frame[Document::name_key].or_else(frame["filename"]).text());
    return names;
}

std::vector<Origin> origins_of(const Node& root, const std::vector<std::string>& names) {
    std::set<std::string> tags;
    for (const Node& tag : root["meta"]["frameTags"].children())
        tags.insert(tag["name"].text());
    std::vector<Origin> origins;
    for (const std::string& name : names) {
        const std::optional<Origin> origin = origin_of(name, tags);
        if (!origin)
            return {};
        origins.push_back(*origin);
    }
    return origins;
}

Timeline::Timeline(const Node& root, const std::vector<std::string>& names, const std::vector<SpriteFrame>& frames) {
    int last_tagged = -1;
    for (const Node& tag : root["meta"]["frameTags"].children())
        last_tagged = std::max(last_tagged, tag["to"].integer(0, last_frame));
    if (last_tagged < 0)
        return;

    const std::vector<Origin> origins = origins_of(root, names);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const auto& [source, tag, number] = origins[index];
        const bool is_numbered = source + extension_of(names[index]) != names[index];
        if (source != origins.front().source && (is_numbered || last_tagged == 0))
            fail_at(root.place(),
                    "the sheet holds both \"{}\" and \"{}\", and a tag would play only the first; export one sprite",
                    origins.front().source, source);
        if (!tag.empty())
            by_tag[tag].emplace(number, frames[index]);
    }
    const std::vector<int> numbers = numbers_of(names);
    const bool is_by_number = counts_by(numbers, !origins.empty(), last_tagged, root["meta"]["version"].text());
    for (std::size_t index = 0; index < frames.size(); ++index)
        whole.emplace(is_by_number ? numbers[index] : static_cast<int>(index), frames[index]);
}

std::vector<SpriteFrame> Timeline::frames_of(const Node& tag) const {
    const int from = tag["from"].integer(0, last_frame), to = tag["to"].integer(from, last_frame);
    const auto own = by_tag.find(tag["name"].text());
    if (own == by_tag.end() && !by_tag.empty())
        return {};
    const Frames& known = by_tag.empty() ? whole : own->second;
    // With no gap to show that frames were dropped, these may as well be a selection from anywhere in the sprite.
    if (const int last = known.rbegin()->first; by_tag.empty() && to > last && last < std::ssize(known))
        fail_at(tag.place(),
                "tag \"{}\" ends at frame {}, and the sheet has {}; export all the frames, without Ignore Empty",
                tag["name"].text(), to + 1, known.size());

    std::vector<SpriteFrame> frames;
    const int first = by_tag.empty() ? from : 0;
    for (int number = first; number <= first + to - from; ++number) {
        const auto next = known.upper_bound(number);
        const auto& [nearest, frame] = *(next == known.begin() ? next : std::prev(next));
        // A blank's duration is not exported either.
        frames.push_back(nearest == number ? frame : SpriteFrame{.ticks = frame.ticks});
    }
    return frames;
}

} // namespace wend::aseprite

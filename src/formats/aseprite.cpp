#include <wend/formats/aseprite.hpp>

#include <wend/base/suggest.hpp>
#include <wend/formats/document.hpp>
#include <wend/formats/image_size.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace wend {
namespace {

/// In all of one sheet's animations, with their repeats spelt out.
constexpr std::size_t most_frames = 1'000'000;

SpriteFrame read_frame(const Node& node, Size image) {
    constexpr int longest = 3'600'000;
    if (node["rotated"].flag())
        fail_at(node.place(), "the frame is rotated; export the sheet without rotation");
    const auto pixels = [](const Node& number) { return number.integer(0, limits::image_side); };
    const Node box = node["frame"];
    const Rect source{pixels(box["x"]), pixels(box["y"]), pixels(box["w"]), pixels(box["h"])};
    if (source.x + source.width > image.width || source.y + source.height > image.height)
        fail_at(node.place(), "the frame lies outside the image, which is {} x {} px; export the sheet again",
                image.width, image.height);
    const Node trimmed = node["spriteSourceSize"];
    return {source, trimmed ? Point{pixels(trimmed["x"]), pixels(trimmed["y"])} : Point{},
            std::max(1, ticks_in(node["duration"].number(0, longest, 100) / 1000))};
}

SpriteAnimation read_tag(const Node& tag, const std::vector<SpriteFrame>& frames, std::size_t room) {
    constexpr std::array<std::string_view, 4> directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const int last_frame = static_cast<int>(frames.size()) - 1;
    const int from = tag["from"].integer(0, last_frame);
    std::vector<SpriteFrame> pass(frames.begin() + from, frames.begin() + tag["to"].integer(from, last_frame) + 1);
    const std::string direction = tag["direction"] ? tag["direction"].text() : "forward";
    (void)tag.blamed_for([&] { return index_of_name("direction", direction, directions); });
    if (direction.ends_with("reverse"))
        std::reverse(pass.begin(), pass.end());

    // Each way of a ping-pong counts as one repeat, and the frame that it turns on is shown once.
    const bool bounces = direction.starts_with("pingpong") && pass.size() > 1;
    const int repeats = tag["repeat"].integer(0, 65535, 0);
    SpriteAnimation animation{{}, repeats == 0};
    for (int count = 0; count < (animation.loops ? (bounces ? 2 : 1) : repeats); ++count) {
        animation.frames.insert(animation.frames.end(), pass.begin() + (bounces && count > 0 ? 1 : 0), pass.end());
        if (bounces)
            std::reverse(pass.begin(), pass.end());
        if (animation.frames.size() > room)
            fail_at(tag.place(), "the tags play more than the limit of {} frames in all", most_frames);
    }
    if (bounces && animation.loops)
        animation.frames.pop_back();
    return animation;
}

/// Tags count frames in the file's order, which a tool that sorts a hash's keys loses. Where the keys differ only in
/// their last number, as Aseprite's do by default, that restores it.
std::vector<Node> in_order(const std::vector<Node>& frames) {
    constexpr std::string_view digits = "0123456789";
    std::map<std::pair<std::size_t, std::string>, Node> by_number;
    std::set<std::string> stems;
    for (const Node& frame : frames) {
        std::string key = frame[Document::name_key].text();
        const std::size_t end = key.find_last_of(digits) + 1;
        const std::size_t start = end == 0 ? 0 : key.find_last_not_of(digits, end - 1) + 1;
        by_number.emplace(std::pair(end - start, key), frame);
        stems.insert(key.erase(start, end - start));
    }
    if (stems.size() != 1 || by_number.size() != frames.size())
        return frames;
    std::vector<Node> sorted;
    for (const auto& entry : by_number)
        sorted.push_back(entry.second);
    return sorted;
}

} // namespace

SpriteSheet read_aseprite_sheet(const Files& files, const std::string& path) {
    const Document document = Document::from_json(files.read_text(path), path, "frames");
    const Node root(document);
    const std::vector<Node> frames = in_order(root["frames"].children());
    const Node image = root["meta"]["image"];
    if (frames.empty() || image.text().empty())
        fail_at({path}, "this is not a sprite sheet from Aseprite: it needs frames and meta.image");

    SpriteSheet sheet;
    sheet.image = image.path();
    const Size image_size = image.follow([&](const std::string& file) { return read_image_size(files, file); });
    for (const Node& frame : frames) {
        sheet.frames.push_back(read_frame(frame, image_size));
        const Node whole = frame["sourceSize"].or_else(frame["frame"]);
        sheet.frame_size = {std::max(sheet.frame_size.width, whole["w"].integer(1, limits::image_side)),
                            std::max(sheet.frame_size.height, whole["h"].integer(1, limits::image_side))};
    }
    for (const Node& slice : root["meta"]["slices"].children()) {
        const Node key = slice["keys"].item(0);
        if (slice["name"].text() != "feet" || !key["pivot"])
            continue;
        const auto along = [&](std::string_view axis) {
            return key["bounds"][axis].integer(-limits::image_side, limits::image_side) +
                   key["pivot"][axis].integer(-limits::image_side, limits::image_side);
        };
        sheet.feet = Point{along("x"), along("y")};
    }
    std::size_t room = most_frames;
    for (const Node& tag : root["meta"]["frameTags"].children()) {
        const auto [entry, is_new] = sheet.animations.emplace(tag["name"].text(), read_tag(tag, sheet.frames, room));
        if (!is_new)
            fail_at(tag.place(), "two tags are named \"{}\"", entry->first);
        room -= entry->second.frames.size();
    }
    return sheet;
}

} // namespace wend

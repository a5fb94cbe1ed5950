#include <wend/formats/aseprite.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/formats/aseprite_layers.hpp>
#include <wend/formats/aseprite_timeline.hpp>
#include <wend/formats/image_size.hpp>

#include <algorithm>
#include <array>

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
    Rect source{pixels(box["x"]), pixels(box["y"]), pixels(box["w"]), pixels(box["h"])};
    if (source.x + source.width > image.width || source.y + source.height > image.height)
        fail_at(node.place(), "the frame lies outside the image, which is {} x {} px; export the sheet again",
                image.width, image.height);
    const Node trimmed = node["spriteSourceSize"];
    // Inner Padding is counted in the frame, and not in its source.
    const int padding = (source.width - trimmed["w"].integer(0, limits::image_side, source.width)) / 2;
    if (padding > 0 && source.height - trimmed["h"].integer(0, limits::image_side, source.height) == 2 * padding)
        source = {source.x + padding, source.y + padding, source.width - 2 * padding, source.height - 2 * padding};
    return {source, trimmed ? Point{pixels(trimmed["x"]), pixels(trimmed["y"])} : Point{},
            std::max(1, ticks_in(node["duration"].number(0, longest, 100) / 1000))};
}

SpriteAnimation read_tag(const Node& tag, std::vector<SpriteFrame> pass, std::size_t room) {
    constexpr std::array<std::string_view, 4> directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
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

/// Before 2019 Aseprite wrote the path that it exported to, which only leads anywhere from where it was run.
std::string image_of(const Files& files, const Node& image) {
    const std::string written = image.path();
    const std::string beside = path_beside(image.file(), written.substr(written.rfind('/') + 1));
    return files.exists(beside) && !(is_inside(written) && files.exists(written)) ? beside : written;
}

} // namespace

SpriteSheet read_aseprite_sheet(const Files& files, const std::string& path) {
    const Document document = Document::from_json(files.read_text(path), path, "frames");
    const Node root(document);
    const std::vector<Node> frames = aseprite::listed_frames(root);
    const Node image = root["meta"]["image"];
    if (frames.empty() || image.text().empty())
        fail_at({path}, "this is not a sprite sheet from Aseprite: it needs frames and meta.image");

    SpriteSheet sheet;
    sheet.image = image_of(files, image);
    const Size image_size = image.follow([&](const std::string&) { return read_image_size(files, sheet.image); });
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
    std::vector<std::string> names = aseprite::names_of(frames);
    aseprite::stack_layers(root, names, sheet);
    const aseprite::Timeline timeline(root, names, sheet.frames);
    std::size_t room = most_frames;
    for (const Node& tag : root["meta"]["frameTags"].children()) {
        std::vector<SpriteFrame> pass = timeline.frames_of(tag);
        if (pass.empty())
            continue;
        const auto [entry, is_new] = sheet.animations.emplace(tag["name"].text(), read_tag(tag, std::move(pass), room));
        if (!is_new)
            fail_at(tag.place(), "two tags are named \"{}\"", entry->first);
        room -= entry->second.frames.size();
    }
    return sheet;
}

} // namespace wend

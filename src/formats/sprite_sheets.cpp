#include <wend/formats/sprite_sheets.hpp>

#include <wend/base/direction.hpp>
#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/formats/aseprite.hpp>
#include <wend/formats/image_size.hpp>

namespace wend {
namespace {

constexpr int most_grid_frames = 1 << 16;

SpriteSheet cut_grid(const Files& files, const std::string& path, const Value& description) {
    const Size image = read_image_size(files, path);
    const Size frame{description["frame_width"].or_else(image.width).as_int("frame_width", 1, image.width),
                     description["frame_height"].or_else(image.height).as_int("frame_height", 1, image.height)};
    if (const int count = (image.width / frame.width) * (image.height / frame.height); count > most_grid_frames)
        fail("{} would have {} frames, and the limit is {}", path, count, most_grid_frames);
    SpriteSheet sheet{path, frame};
    for (int y = 0; y + frame.height <= image.height; y += frame.height) {
        for (int x = 0; x + frame.width <= image.width; x += frame.width)
            sheet.frames.push_back({{x, y, frame.width, frame.height}});
    }
    return sheet;
}

std::size_t columns_of(const SpriteSheet& sheet) {
    const auto is_in_first_row = [&](const SpriteFrame& frame) {
        return frame.source.y == sheet.frames.front().source.y;
    };
    return static_cast<std::size_t>(std::count_if(sheet.frames.begin(), sheet.frames.end(), is_in_first_row));
}

void set_timing(SpriteAnimation& animation, const Value& entry) {
    animation.loops = entry["loops"].or_else(animation.loops).as_bool("loops");
    if (entry["fps"].is_nil())
        return;
    // Each frame ends on the tick nearest its true end, so that 8 fps is not 7.5.
    const double fps = entry["fps"].as_number("fps", 0.01, ticks_per_second);
    int shown = 0, start = 0;
    for (SpriteFrame& frame : animation.frames) {
        frame.ticks = std::max(1, ticks_in(++shown / fps) - start);
        start += frame.ticks;
    }
}

/// The entry's frames, each that many further on in the sheet.
SpriteAnimation animation_of(const SpriteSheet& sheet, const Value& entry, std::size_t further) {
    SpriteAnimation animation;
    for (const Value& number : entry["frames"].as_list("frames")) {
        const auto index =
            static_cast<std::size_t>(number.as_int("a frame", 1, static_cast<int>(sheet.frames.size())) - 1) + further;
        if (index >= sheet.frames.size())
            fail("{} has too few rows for its directions", sheet.image);
        animation.frames.push_back(sheet.frames[index]);
    }
    if (animation.frames.empty())
        fail("frames must list at least one frame");
    set_timing(animation, entry);
    return animation;
}

void add_animation(SpriteSheet& sheet, const std::string& name, const Value& entry) {
    const Value::List& directions = entry["directions"].as_list("directions");
    if (directions.empty())
        sheet.animations[name] = animation_of(sheet, entry, 0);
    for (std::size_t row = 0; row < directions.size(); ++row) {
        const Direction direction = direction_named(directions[row].as_string("a direction"));
        SpriteAnimation animation = animation_of(sheet, entry, row * columns_of(sheet));
        sheet.animations[fmt::format("{}_{}", name, name_of(direction))] = std::move(animation);
    }
}

void change_tags(SpriteSheet& sheet, const std::string& name, const Value& entry) {
    if (!entry["directions"].is_nil())
        fail("directions needs frames");
    bool found = false;
    for (auto& [tag, animation] : sheet.animations) {
        if (tag == name || tag.starts_with(name + '_')) {
            set_timing(animation, entry);
            found = true;
        }
    }
    if (!found)
        fail("it has no frames, and the sheet has no such tag{}", did_you_mean(name, keys_of(sheet.animations)));
}

} // namespace

SpriteSheet read_sprite_sheet(const Files& files, const Value& description) {
    const std::string path = path_inside(description["sheet"].as_string("sheet"));
    SpriteSheet sheet =
        extension_of(path) == ".json" ? read_aseprite_sheet(files, path) : cut_grid(files, path, description);
    for (const auto& [name, entry] : description["animations"].as_table("animations")) {
        if (entry.is_false())
            continue;
        try {
            refuse_unknown_keys(entry, "setting", {"frames", "fps", "loops", "directions"});
            if (entry["frames"].is_nil())
                change_tags(sheet, name, entry);
            else
                add_animation(sheet, name, entry);
        } catch (const Error& error) {
            fail("animation \"{}\": {}", name, error.cause);
        }
    }
    return sheet;
}

} // namespace wend

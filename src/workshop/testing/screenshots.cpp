#include <wend/workshop/testing/screenshots.hpp>

#include <wend/base/path.hpp>

namespace wend {
namespace {

/// Blending rounds differently from one version of SDL, and one CPU, to the next.
constexpr int tolerance = 2;

bool looks_alike(Color one, Color other) {
    return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                     std::abs(one.blue - other.blue)}) <= tolerance;
}

/// "" where they are alike. Otherwise what differs, with those pixels made red in `kept` and the rest dimmed.
std::string mark_difference(Picture& kept, const Picture& seen) {
    if (kept.size != seen.size)
        return fmt::format("it is {} by {}, not {} by {}", seen.size.width, seen.size.height, kept.size.width,
                           kept.size.height);
    int count = 0;
    for (std::size_t i = 0; i < kept.pixels.size(); ++i) {
        Color& pixel = kept.pixels[i];
        const bool differs = !looks_alike(pixel, seen.pixels[i]);
        const auto grey = static_cast<std::uint8_t>((pixel.red + pixel.green + pixel.blue) / 8);
        pixel = differs ? Color{255, 0, 0} : Color{grey, grey, grey};
        count += differs ? 1 : 0;
    }
    return count == 0 ? "" : fmt::format("{} of its pixels differ", count);
}

} // namespace

bool compare_screenshot(Game& game, const std::string& name, const std::filesystem::path& output, bool accept) {
    const std::string stem = path_inside(name), path = fmt::format("tests/screenshots/{}.png", stem);
    const auto lock = lock_sdl();
    const Picture seen = screenshot_of(game);
    std::optional<Picture> kept;
    try {
        if (game.files.exists(path))
            kept = decode_picture(game.files.read(path), path);
    } catch (const Error&) {
        if (!accept)
            throw;
    }
    const std::string difference = kept ? mark_difference(*kept, seen) : "there is no such picture yet";
    if (difference.empty())
        return false;
    if (accept) {
        write_png(game.files.root() / native_path(path), seen);
        return true;
    }
    const std::filesystem::path seen_path = output / native_path(stem + ".seen.png");
    write_png(seen_path, seen);
    if (kept && kept->size == seen.size)
        write_png(output / native_path(stem + ".difference.png"), *kept);
    fail("the screen is not like {}: {}; if {} is right, run `wend test --accept`", path, difference,
         utf8_path(seen_path));
}

} // namespace wend

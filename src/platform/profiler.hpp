#pragma once

#include <wend/game/play.hpp>

#include <array>

namespace wend {

class Renderer;
class Window;

/// Shows the time of each system and of the costliest scripts over a running game. It has its own font.
class Profiler {
public:
    using Row = std::array<std::string, 3>; ///< A name, the mean and the worst.
    struct Report {
        std::vector<Row> systems, scripts, counts;
    };

    Profiler() : fonts(no_files, images, font_log) {}

    /// Call it each frame, just after the renderer has drawn the game.
    void draw(Scripts& scripts, const Window& window, Renderer& renderer, Size size);

    bool is_on = false;

private:
    /// Gives the bottom.
    int draw_table(const std::vector<Row>& rows, Point at, int name_width, int scale);

    Images images;
    Files no_files;
    Log font_log;
    Fonts fonts;
    DrawList list;
    Report report;
    int frames = 0;
};

/// What a play's profile has gathered over some ticks. Times are in milliseconds: the mean for a tick, or for a frame
/// where it is drawing, and the worst single run.
[[nodiscard]] Profiler::Report report_on(Scripts& scripts, const Profile& profile);

} // namespace wend

#pragma once

#include <wend/view/text/fonts.hpp>

union SDL_Event;

namespace wend {

/// A line to type in, under the log's latest lines. While it is closed it shows only the latest faults. It has its own
/// font, and needs nothing of the game.
class Console {
public:
    /// The log outlives it, and keeps its listener.
    explicit Console(Log& of_log);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    [[nodiscard]] bool is_open() const { return opened; }
    /// True where the event was the console's, and the game must not get it.
    bool handle(const SDL_Event& event);
    /// The lines entered since it was last called.
    [[nodiscard]] std::vector<std::string> take_entered();

    /// Shows a line for a moment, while the console is closed and there is no fault to show.
    void notify(std::string text);
    void dismiss_faults() { faults.clear(); }

    /// Call it each frame. The list's pictures are from `images`.
    void draw(DrawList& list, Size size);

    Images images;

private:
    struct Line {
        std::string text;
        Color color;
    };

    void hear(const LogLine& line);
    void add(Line line);
    void press(int key, bool with_control);
    void type(std::string_view text);
    void enter();
    void recall(int step);
    [[nodiscard]] std::size_t step_from_cursor(int way) const;
    [[nodiscard]] TextLayout lay_out(const Line& line, int width);
    void draw_notices(DrawList& list, Size size, int scale);
    void draw_open(DrawList& list, Size size, int scale);

    Log& log;
    std::function<void(const LogLine&)> earlier_listener;
    Files no_files;
    Log font_log; ///< A character that the font lacks is no fault of the game.
    Fonts fonts;
    std::deque<Line> lines, faults;
    Line notice;
    int notice_frames = 0;
    bool opened = false;
    bool skips_text = false; ///< The key that opens it types too.
    std::string typed;
    std::size_t cursor = 0;   ///< In bytes.
    std::size_t scrolled = 0; ///< Lines hidden below.
    std::vector<std::string> history, entered;
    std::size_t recalled = 0;
};

} // namespace wend

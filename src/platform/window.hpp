#pragma once

#include <wend/base/geometry.hpp>

#include <memory>
#include <string>

struct SDL_Renderer;
struct SDL_Window;

namespace wend {

/// Where a view goes in a window: centred, at the largest whole scale that fits, or else shrunk to fit.
[[nodiscard]] Rect letterbox(Size view, Size window);

/// The largest whole multiple of a view that leaves some of the desktop free, or else the view shrunk to do so.
[[nodiscard]] Size opening_size(Size view, Size desktop);

/// A resizable window that shows a view of a fixed size.
class Window {
public:
    /// Throws an Error where there is no display.
    Window(const std::string& title, Size view);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] SDL_Renderer* renderer() const;
    [[nodiscard]] SDL_Window* handle() const;

    /// Clears to black and gives the size to draw at, a whole multiple of the view. Drawing is clipped to it.
    Size begin_frame();
    void end_frame();
    /// Whether `end_frame` waits for the display. Where not, the caller should sleep.
    [[nodiscard]] bool has_vsync() const;

    void set_full_screen(bool on);
    [[nodiscard]] bool is_full_screen() const;
    void set_title(const std::string& title);
    void set_view(Size view);

    /// The view's pixel under a place in the window, as mouse events give it. On the black bars it is outside the view.
    [[nodiscard]] Point to_view(Point in_window) const;
    [[nodiscard]] Size view() const;

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace wend

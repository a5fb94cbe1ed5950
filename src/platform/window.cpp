#include <wend/platform/window.hpp>

#include <wend/base/error.hpp>
#include <wend/platform/subsystem.hpp>

#include <atomic>
#include <filesystem>
#include <string_view>

#ifdef __EMSCRIPTEN__
extern "C" void page_set_full_screen(bool on); // In ports/web/page_calls.js.
#endif

namespace wend {
namespace {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

bool is_driver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

/// Loading OpenGL only to learn that it runs on the CPU takes longer, and more memory, than the rest of starting up.
bool may_have_gpu() {
#ifdef __linux__
    std::error_code ignored;
    return !is_driver("x11") || std::filesystem::exists("/dev/dri", ignored) ||
           std::filesystem::exists("/dev/nvidiactl", ignored) || std::filesystem::exists("/dev/dxg", ignored);
#else
    return true;
#endif
}

/// Whether OpenGL stands in for a missing GPU, which is several times slower than SDL's own software renderer.
bool is_emulated(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (!is_driver("x11") || !std::string_view(info.name).starts_with("opengl"))
        return false;
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr && (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

/// A window that is too small for the view needs all of it in one texture.
bool has_room_for(SDL_Renderer* renderer, Size view) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return info.max_texture_width == 0 ||
           (view.width <= info.max_texture_width && view.height <= info.max_texture_height);
}

Size shrunk_to_fit(Size view, Size room) {
    if (std::int64_t{room.width} * view.height < std::int64_t{room.height} * view.width)
        return {std::max(room.width, 1), std::max(view.height * room.width / view.width, 1)};
    return {std::max(view.width * room.height / view.height, 1), std::max(room.height, 1)};
}

} // namespace

Rect letterbox(Size view, Size window) {
    const int scale = std::min(window.width / view.width, window.height / view.height);
    const Size size = scale > 0 ? Size{view.width * scale, view.height * scale} : shrunk_to_fit(view, window);
    return {(window.width - size.width) / 2, (window.height - size.height) / 2, size.width, size.height};
}

Size opening_size(Size view, Size desktop) {
    if (view.width <= desktop.width && view.height <= desktop.height) // Crisp pixels matter more than a margin.
        desktop = {std::max(desktop.width * 9 / 10, view.width), std::max(desktop.height * 9 / 10, view.height)};
    else
        desktop = {desktop.width * 9 / 10, desktop.height * 9 / 10};
    const Rect area = letterbox(view, desktop);
    return {area.width, area.height};
}

struct Window::State {
    Size view;
    Subsystem video{SDL_INIT_VIDEO};
    Owned<SDL_Window> window{nullptr, SDL_DestroyWindow};
    Owned<SDL_Renderer> renderer{nullptr, SDL_DestroyRenderer};
    /// The whole view, while the window is too small for it.
    Owned<SDL_Texture> unshrunk{nullptr, SDL_DestroyTexture};
    std::atomic<bool> lost_textures = false; ///< Any thread may send an event.

    static int watch(void* state, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
            static_cast<State*>(state)->lost_textures = true;
        return 0;
    }

    bool open(const std::string& title, Uint32 renderer_flags) {
        renderer.reset();
        window.reset();
        SDL_Rect desktop{0, 0, view.width, view.height};
        SDL_GetDisplayUsableBounds(0, &desktop);
        const Size size = opening_size(view, {desktop.w, desktop.h});
        // A web page sizes its canvas itself.
        const Uint32 sizing = is_driver("emscripten") ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
        window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                      size.height, sizing | SDL_WINDOW_HIDDEN));
        if (window)
            renderer.reset(SDL_CreateRenderer(window.get(), -1, renderer_flags));
        return renderer != nullptr;
    }

    [[nodiscard]] Size output() const {
        Size size;
        SDL_GetRendererOutputSize(renderer.get(), &size.width, &size.height);
        return size;
    }
};

Window::Window(const std::string& title, Size view) : state(new State{view}) {
    // With no display, SDL falls back on drivers that show nothing. They are right only where somebody chose them.
    const char* chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (!state->video.is_running() ||
        ((is_driver("offscreen") || is_driver("dummy")) && (chosen == nullptr || *chosen == '\0')))
        fail("there is no display to open a window on; `wend run --headless` needs none");

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); // Choosing a driver would turn it off.
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool is_chosen = driver != nullptr;
    const bool on_gpu = (is_chosen ? SDL_strcasecmp(driver, "software") != 0 : may_have_gpu()) &&
                        state->open(title, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC) &&
                        has_room_for(renderer(), view) && (is_chosen || !is_emulated(renderer()));
    if (!on_gpu) {
        if (is_driver("x11")) // Otherwise SDL shows its software picture through OpenGL after all.
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        if (!state->open(title, SDL_RENDERER_SOFTWARE))
            fail("cannot open a window: {}; `wend run --headless` needs none", SDL_GetError());
    }
    SDL_StopTextInput(); // It starts on, and an input method would swallow the keys of play.
    SDL_ShowWindow(handle());
    SDL_AddEventWatch(State::watch, state.get());
}

Window::~Window() {
    SDL_DelEventWatch(State::watch, state.get());
}

SDL_Renderer* Window::renderer() const {
    return state->renderer.get();
}

SDL_Window* Window::handle() const {
    return state->window.get();
}

Size Window::begin_frame() {
    const Size view = state->view;
    const auto clear = [this] {
        SDL_RenderSetViewport(renderer(), nullptr);
        SDL_RenderSetClipRect(renderer(), nullptr);
        SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer());
    };
    SDL_SetRenderTarget(renderer(), nullptr);
    if (state->lost_textures.exchange(false))
        state->unshrunk.reset();
    clear();
    const Rect area = letterbox(view, state->output());
    const SDL_Rect viewport{area.x, area.y, area.width, area.height};
    SDL_RenderSetViewport(renderer(), &viewport);
    if (area.width >= view.width && area.height >= view.height) {
        state->unshrunk.reset();
        return {area.width, area.height};
    }
    if (!state->unshrunk) {
        state->unshrunk.reset(
            SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, view.width, view.height));
        SDL_SetTextureScaleMode(state->unshrunk.get(), SDL_ScaleModeLinear);
    }
    SDL_SetRenderTarget(renderer(), state->unshrunk.get());
    clear();
    return view;
}

void Window::end_frame() {
    if (state->unshrunk) {
        SDL_SetRenderTarget(renderer(), nullptr);
        SDL_RenderCopy(renderer(), state->unshrunk.get(), nullptr, nullptr);
    }
    SDL_RenderPresent(renderer());
}

bool Window::has_vsync() const {
    if (is_driver("emscripten")) // The browser asks for each frame.
        return true;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    const bool is_shown = (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
    return is_shown && (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0 && (info.flags & SDL_RENDERER_ACCELERATED) != 0;
}

void Window::set_full_screen(bool on) {
#ifdef __EMSCRIPTEN__
    page_set_full_screen(on); // SDL would enlarge the canvas alone, without the touch controls.
#else
    if (on != is_full_screen())
        SDL_SetWindowFullscreen(handle(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
#endif
}

bool Window::is_full_screen() const {
    return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::set_view(Size view) {
    if (view != state->view)
        state->unshrunk.reset();
    state->view = view;
}

Point Window::to_view(Point in_window) const {
    // On a dense display the window has more pixels than the mouse has places.
    Size places;
    SDL_GetWindowSize(handle(), &places.width, &places.height);
    const Size pixels = state->output();
    const Rect area = letterbox(state->view, pixels);
    const int x = in_window.x * pixels.width / std::max(places.width, 1) - area.x;
    const int y = in_window.y * pixels.height / std::max(places.height, 1) - area.y;
    return {floor_divide(x * state->view.width, area.width), floor_divide(y * state->view.height, area.height)};
}

Size Window::view() const {
    return state->view;
}

} // namespace wend

#include <wend/platform/devices.hpp>

#include <wend/base/suggest.hpp>
#include <wend/platform/subsystem.hpp>
#include <wend/platform/window.hpp>

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace wend {
namespace {

/// Keys, a pad's buttons and its triggers, numbered in that order.
using Control = int;
constexpr Control first_button = SDL_NUM_SCANCODES;
constexpr Control first_axis = first_button + SDL_CONTROLLER_BUTTON_MAX;
constexpr Control end_of_controls = first_axis + SDL_CONTROLLER_AXIS_MAX;

constexpr SDL_JoystickID keyboard = -1;
constexpr double dead_zone = 0.25;
constexpr double full_zone = 0.95;

std::string_view name_of(Control control) {
    const char* name = nullptr;
    if (control < first_button)
        name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control));
    else if (control < first_axis)
        name = SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(control - first_button));
    else if (control >= first_axis + SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        name = SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control - first_axis));
    return name != nullptr ? name : "";
}

/// Throws an Error for a name that none of the controls has.
Control control_named(std::string_view kind, const std::string& name, Control first, Control end) {
    std::vector<std::string_view> names;
    for (Control control = first; control < end; ++control) {
        const std::string_view known = name_of(control);
        if (known.size() == name.size() && !name.empty() && edit_distance(known, name) == 0)
            return control;
        if (!known.empty())
            names.push_back(known);
    }
    fail_unknown(kind, name, names);
}

/// A keyboard of another alphabet has the Latin letters on it too, and a game's font may lack the others.
std::map<std::string, std::string> printed_names() {
    constexpr SDL_Keycode end_of_latin = 0x180;
    std::map<std::string, std::string> names;
    for (Control key = 0; key < first_button; ++key) {
        const SDL_Keycode letter = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
        if (name_of(key).size() == 1 && letter > SDLK_SPACE && letter < end_of_latin &&
            name_of(key) != SDL_GetKeyName(letter))
            names.emplace(name_of(key), SDL_GetKeyName(letter));
    }
    return names;
}

bool is_enter(SDL_Scancode key) {
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
}

/// Whether something that is pushed by degrees counts as pressed. It lets go later, so that it never flutters.
bool is_pushed(double amount, bool was_pushed) {
    return amount > (was_pushed ? 0.35 : 0.5);
}

/// A button whose changes wait their turn, one a tick.
class Latch {
public:
    void set(bool down) {
        constexpr int longest_queue = 4;
        if (down != (reported != (waiting % 2 == 1)))
            waiting += waiting < longest_queue ? 1 : -1;
    }

    bool take() {
        if (waiting > 0) {
            --waiting;
            reported = !reported;
        }
        return reported;
    }

private:
    bool reported = false;
    int waiting = 0;
};

struct Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> device{nullptr, SDL_GameControllerClose};
    double x = 0, y = 0; ///< The left stick, within ±1.
};

} // namespace

struct Devices::State {
    Log& log;
    Subsystem pad_support{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Pad> pads;
    std::array<std::uint32_t, end_of_controls> actions_of{};
    std::set<std::pair<SDL_JoystickID, Control>> down;
    std::set<std::pair<SDL_JoystickID, Control>> pulled; ///< Triggers, whether or not they pressed an action.
    std::uint32_t stick_directions = 0;
    std::array<Latch, most_actions> actions;
    Latch pointer_button;
    Input next;
    bool wants_text = false, wants_control = false;
    DevicesInUse in_use{.printed = printed_names()};

    /// Whether it is one of the desktop's shortcuts.
    [[nodiscard]] bool is_shortcut(const SDL_Keysym& key) const {
        const bool has_alt = ((key.mod & KMOD_LALT) != 0 && actions_of[SDL_SCANCODE_LALT] == 0) ||
                             ((key.mod & KMOD_RALT) != 0 && actions_of[SDL_SCANCODE_RALT] == 0);
        return has_alt &&
               (is_enter(key.scancode) || key.scancode == SDL_SCANCODE_TAB || key.scancode == SDL_SCANCODE_SPACE);
    }

    void press(SDL_JoystickID device, Control control, bool pressed) {
        if (pressed)
            in_use.kind = device == keyboard ? "keys" : "buttons";
        if (!pressed)
            down.erase({device, control});
        else if (!wants_control)
            down.insert({device, control});
        else if (next.control.empty() && !name_of(control).empty())
            next.control = fmt::format("{} {}", device == keyboard ? "key" : "button", name_of(control));
    }

    void handle_key(const SDL_KeyboardEvent& event) {
        const bool pressed = event.state == SDL_PRESSED;
        const SDL_Keycode letter = event.keysym.sym;
        const bool types = letter == SDLK_BACKSPACE || (letter >= SDLK_SPACE && (letter & SDLK_SCANCODE_MASK) == 0);
        if (pressed && is_shortcut(event.keysym))
            return;
        if (pressed && wants_text && types)
            next.text += letter == SDLK_BACKSPACE ? "\b" : "";
        else if (event.repeat == 0 && event.keysym.scancode < SDL_NUM_SCANCODES)
            press(keyboard, event.keysym.scancode, pressed);
    }

    void handle_axis(const SDL_ControllerAxisEvent& event) {
        const double amount = event.value / double{SDL_JOYSTICK_AXIS_MAX};
        if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
            const std::pair trigger{event.which, first_axis + event.axis};
            const bool pushed = is_pushed(amount, pulled.contains(trigger));
            if (pushed ? pulled.insert(trigger).second : pulled.erase(trigger) > 0)
                press(event.which, trigger.second, pushed);
        } else if (const auto pad = pads.find(event.which); pad != pads.end()) {
            if (event.axis == SDL_CONTROLLER_AXIS_LEFTX)
                pad->second.x = amount;
            else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY)
                pad->second.y = amount;
        }
    }

    void point_at(Point place, const Window& window) {
        const Point pixel = window.to_view(place);
        const Size view = window.view();
        const bool inside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < view.width && pixel.y < view.height;
        next.pointer = inside ? std::optional(pixel) : std::nullopt;
    }

    void add_pad(int index) {
        if (pads.contains(SDL_JoystickGetDeviceInstanceID(index)))
            return;
        if (SDL_GameController* device = SDL_GameControllerOpen(index))
            pads[SDL_JoystickGetDeviceInstanceID(index)].device.reset(device);
    }

    void remove_pad(SDL_JoystickID device) {
        pads.erase(device);
        std::erase_if(down, [device](const auto& each) { return each.first == device; });
    }

    void release_all() {
        down.clear();
        pulled.clear();
        for (auto& [id, pad] : pads)
            pad.x = pad.y = 0;
        pointer_button.set(false);
    }

    /// Follows the stick that is pushed furthest.
    void read_sticks() {
        double x = 0, y = 0;
        for (const auto& [id, pad] : pads) {
            if (std::hypot(pad.x, pad.y) > std::hypot(x, y)) {
                x = pad.x;
                y = pad.y;
            }
        }
        const double length = std::max(std::hypot(x, y), dead_zone);
        const double scale = std::min((length - dead_zone) / (full_zone - dead_zone), 1.0) * Input::full_tilt / length;
        next.stick = {static_cast<int>(std::lround(x * scale)), static_cast<int>(std::lround(y * scale))};
        const Input before{stick_directions};
        Input now;
        for (const auto& [action, amount] :
             {std::pair{Action::up, -y}, {Action::down, y}, {Action::left, -x}, {Action::right, x}}) {
            if (is_pushed(amount, before.holds(action)))
                now.hold(action);
        }
        stick_directions = now.held;
    }

    void update_actions() {
        read_sticks();
        std::uint32_t held = stick_directions;
        for (const auto& [device, control] : down)
            held |= actions_of[static_cast<std::size_t>(control)];
        for (std::size_t action = 0; action < most_actions; ++action)
            actions[action].set((held >> action & 1U) != 0);
    }
};

Devices::Devices(Log& log) : state(new State{log}) {
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
        state->add_pad(index);
}

Devices::~Devices() = default;

void Devices::bind(const std::vector<Binding>& bindings) {
    state->actions_of = {};
    for (std::size_t action = 0; action < std::min(bindings.size(), most_actions); ++action) {
        const auto add = [&](std::string_view kind, const std::string& name, Control first, Control end) {
            try {
                state->actions_of[static_cast<std::size_t>(control_named(kind, name, first, end))] |= 1U << action;
            } catch (const Error& error) {
                state->log.warn({}, fmt::format("action \"{}\": {}", bindings[action].action, error.cause));
            }
        };
        for (const std::string& name : bindings[action].keys)
            add("key", name, 0, first_button);
        for (const std::string& name : bindings[action].buttons)
            add("button", name, first_button, end_of_controls);
    }
    state->update_actions();
}

void Devices::handle(const SDL_Event& event, const Window& window) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        state->handle_key(event.key);
        break;
    case SDL_KEYMAPCHANGED:
        state->in_use.printed = printed_names();
        break;
    case SDL_FINGERDOWN:
        note_other_input();
        break;
    case SDL_TEXTINPUT:
        state->next.text += state->wants_text ? event.text.text : "";
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting mouse is told where that is, though nobody has pointed.
        if (state->next.pointer || event.motion.xrel != 0 || event.motion.yrel != 0)
            state->point_at({event.motion.x, event.motion.y}, window);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        state->point_at({event.button.x, event.button.y}, window);
        if (event.button.button == SDL_BUTTON_LEFT)
            state->pointer_button.set(event.button.state == SDL_PRESSED && state->next.pointer);
        break;
    case SDL_MOUSEWHEEL:
        state->next.wheel += event.wheel.y;
        break;
    case SDL_CONTROLLERDEVICEADDED:
        state->add_pad(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        state->remove_pad(event.cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        state->next.pointer.reset();
        if (event.cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            state->press(event.cbutton.which, first_button + event.cbutton.button, event.cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        state->handle_axis(event.caxis);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            state->release_all();
        else if (event.window.event == SDL_WINDOWEVENT_LEAVE)
            state->next.pointer.reset();
        break;
    default:
        return;
    }
    state->update_actions();
}

Input Devices::take() {
    Input input = std::exchange(state->next, {.stick = state->next.stick, .pointer = state->next.pointer});
    for (std::size_t action = 0; action < most_actions; ++action)
        input.held |= state->actions[action].take() ? 1U << action : 0;
    input.pointer_down = state->pointer_button.take();
    return input;
}

const DevicesInUse& Devices::in_use() const {
    return state->in_use;
}

void Devices::note_other_input() {
    state->in_use.kind = "none";
}

bool Devices::asks_for_full_screen(const SDL_Event& event) const {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && is_enter(event.key.keysym.scancode) &&
           state->is_shortcut(event.key.keysym);
}

void Devices::want_text(bool on) {
    if (std::exchange(state->wants_text, on) != on)
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
}

void Devices::want_control(bool on) {
    state->wants_control = on;
}

} // namespace wend

#include <wend/script/bindings/bindings.hpp>

#include <wend/base/suggest.hpp>

namespace wend {
namespace {

bool is_among(const Controls& controls, std::uint32_t actions, const std::string& name) {
    for (std::size_t number = 0; number < controls.bindings.size(); ++number) {
        if (controls.bindings[number].action == name)
            return (actions >> number & 1U) != 0;
    }
    fail_unknown("action", name, controls.action_names());
}

void bind_pointer_and_typing(Scripts& scripts) {
    Api& api = scripts.api;
    const Input& now = scripts.world.controls.now;
    api.function("wend.input.pointer(): integer?, integer?, boolean",
                 "Where the mouse is in the view, while it is in use, and whether its button is down.",
                 [&](Call& call) {
                     call.give(now.pointer ? Value(now.pointer->x) : Value());
                     call.give(now.pointer ? Value(now.pointer->y) : Value());
                     call.give(now.pointer_down);
                 });
    api.property("wend.input.wheel: integer", "The notches that the wheel turned this tick, away from the player.",
                 [&] { return Value(now.wheel); });
    api.function("wend.input.want_text(): Handle", "Has keys type instead of acting, until the handle is cancelled.",
                 [&](Call& call) {
                     int& wanted = ++scripts.stage.text_wanted;
                     give_handle(call, scripts.tasks.hold([&wanted] { --wanted; }));
                 });
    api.property("wend.input.typed: string", R"(What was typed this tick, while text is wanted. A backspace is "\b".)",
                 [&] { return Value(now.text); });
}

} // namespace

void bind_input(Scripts& scripts) {
    Api& api = scripts.api;
    Controls& controls = scripts.world.controls;
    api.function("wend.input.held(action: string): boolean", "Whether the player holds an action, locked or not.",
                 [&](Call& call) { call.give(is_among(controls, controls.now.held, call.text(1))); });
    api.function("wend.input.pressed(action: string): boolean", "Whether it went down this tick.",
                 [&](Call& call) { call.give(is_among(controls, controls.pressed(), call.text(1))); });
    api.function("wend.input.consume()", "Has no action count as pressed for the rest of this tick.",
                 [&](Call&) { controls.ignored = true; });
    bind_pointer_and_typing(scripts);
    api.function("wend.input.released(action: string): boolean", "Whether it came up this tick.",
                 [&](Call& call) { call.give(is_among(controls, controls.released(), call.text(1))); });
    api.function("wend.input.direction(): number, number", "Where the stick or the directions point, at most 1 long.",
                 [&](Call& call) {
                     call.give(controls.direction().x.to_double());
                     call.give(controls.direction().y.to_double());
                 });
}

} // namespace wend

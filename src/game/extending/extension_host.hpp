#pragma once

#include <wend/game/extension.hpp>
#include <wend/game/play.hpp>

namespace wend::extension {

struct detail::Store {
    Host& host;
    ComponentId id = 0;
    std::any fresh;
    std::deque<std::any> by_slot;
};

/// What the handles of extension.hpp stand for. A Play owns it, through whatever the extension added.
struct Host : std::enable_shared_from_this<Host> {
    explicit Host(Play& of_play) : play(of_play) {}

    [[nodiscard]] Game game() { return Game(*this); }
    [[nodiscard]] Entity handle(wend::Entity entity) { return {this, entity.slot(), entity.serial()}; }
    /// None where it was destroyed.
    [[nodiscard]] static wend::Entity entity_of(Entity handle);

    /// Throws an Error for what only a script can hold, such as a function.
    [[nodiscard]] Value outward(const wend::Value& value);
    [[nodiscard]] static wend::Value inward(const Value& value);

    Play& play;
    std::deque<detail::Store> stores;
    bool is_open = true; ///< `extend` is running.
};

/// Lets an extension add to a Play that has run no script yet.
void apply(Play& play, const std::function<void(Game)>& extension);

} // namespace wend::extension

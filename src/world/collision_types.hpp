#pragma once

#include <wend/base/value.hpp>

namespace wend {

/// The names of the bits in a collider's masks.
class CollisionTypes {
public:
    static constexpr std::uint32_t leader = 512;
    static constexpr std::uint32_t all = ~0U;

    /// Gives a game's own name the next free bit.
    void define(const std::string& name);
    /// Reads a list of names, or one string of them with commas as Tiled writes flags. "all" is every bit, and a name
    /// after "-" is taken away.
    [[nodiscard]] std::uint32_t mask_of(const Value& value, std::string_view field) const;
    /// The list that `mask_of` reads back as that mask.
    [[nodiscard]] Value names_of(std::uint32_t mask) const;
    [[nodiscard]] const std::vector<std::string>& names() const { return bits; }

private:
    [[nodiscard]] std::uint32_t with_name(std::uint32_t mask, std::string_view name) const;

    std::vector<std::string> bits = {"sprite", "collidable", "character", "warp",   "rigid_body",
                                     "item",   "friendly",   "enemy",     "player", "leader"};
};

} // namespace wend

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

using GroundId = std::uint8_t;

/// What a tile is to those who walk on it.
struct Ground {
    std::string name;
    std::uint32_t blocks = 0; ///< The collider types that it stops.
    bool unsafe = false;
};

/// A game's grounds. An id stays valid for as long as the game runs.
class Grounds {
public:
    static constexpr GroundId plain = 0, wall = 1, pit = 2;
    static constexpr std::size_t most = 255;

    /// Adds a ground, or replaces the one of that name. Throws an Error past `most`.
    GroundId define(Ground ground);
    /// Adds a harmless ground for a new name.
    GroundId id_of(std::string_view name);
    [[nodiscard]] std::optional<GroundId> find(std::string_view name) const;

    [[nodiscard]] const Ground& operator[](GroundId id) const { return grounds[id]; }
    [[nodiscard]] std::size_t size() const { return grounds.size(); }
    /// By id.
    [[nodiscard]] std::vector<std::string> names() const;

    /// A wall stops every body, even one with no type.
    [[nodiscard]] bool stops(GroundId id, std::uint32_t type) const {
        return id == wall || (grounds[id].blocks & type) != 0;
    }

private:
    std::vector<Ground> grounds{{"plain"}, {"wall", ~0U}, {"pit", 0, true}};
};

} // namespace wend

#pragma once

#include <wend/collision/lattice.hpp>
#include <wend/collision/path_request.hpp>

namespace wend {

/// Finds ways across a map, with A*. It keeps nothing from one search to the next but its memory.
///
/// Open ground has one node to a tile. Near slopes, solids and stairs a tile has several, flush with what stands there,
/// so a body finds any upright gap that it fits.
class PathFinder {
public:
    /// A search that has tried this many places gives up.
    static constexpr std::size_t most_nodes = 4 << 20;

    /// The places to walk straight to, one after another; at least one. Nothing where there is no way.
    [[nodiscard]] std::optional<std::vector<Waypoint>> find(const Terrain& terrain, const PathRequest& request);

    /// Counts the places that all searches so far have tried.
    std::size_t places_tried = 0;

private:
    using Footing = Clearance::Footing;
    static constexpr std::uint32_t unreached = ~0U;

    struct Node {
        Waypoint place;
        TileIndex cell;
        std::uint32_t cost = unreached; ///< From the start, in sixteenths of a pixel.
        std::uint32_t parent = 0;
        bool is_cluttered = false, is_closed = false;
        bool is_last_in_cell = true;
    };

    [[nodiscard]] std::uint32_t first_node_in(TileIndex cell, int floor);
    void add_cluttered_nodes(TileIndex cell, int floor);
    void reach(std::uint32_t node, std::uint32_t parent, std::uint32_t cost);
    void step_from_open(std::uint32_t from);
    void step_exactly(std::uint32_t from, TileIndex cell, int floor);
    void step_all_round(std::uint32_t from);
    [[nodiscard]] std::optional<Waypoint> last_step_from(Waypoint place);
    [[nodiscard]] std::vector<Waypoint> path_to(std::uint32_t last, Waypoint end);
    [[nodiscard]] bool can_cut(Waypoint from, Waypoint to);
    void cut_corners(std::vector<Waypoint>& path);

    const PathRequest* request = nullptr;
    Clearance clearance;
    Lattice lattice;
    std::vector<Node> nodes;             ///< The start is first.
    std::vector<std::uint64_t> frontier; ///< A heap of estimates, each above its node's number.
    std::vector<Fixed> across, down;
    std::array<std::uint32_t, 8> step_costs{};
};

} // namespace wend

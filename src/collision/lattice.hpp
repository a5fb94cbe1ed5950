#pragma once

#include <wend/collision/clearance.hpp>

#include <array>
#include <map>
#include <memory>

namespace wend {

/// The cells that one search steps through: the terrain's grid, laid so that a body at a cell's middle covers as few
/// tiles as it can. Cells are surveyed a patch at a time, when the search first comes near.
class Lattice {
public:
    enum class Kind : std::uint8_t {
        open,     ///< The body fits at its middle, and can step straight to any open cell beside it.
        passed,   ///< Open, and the search has been through it.
        blocked,  ///< The body fits nowhere in it.
        cluttered ///< Near stairs or something off the grid: moves through it need exact tests.
    };
    struct Site {
        std::uint32_t first_node : 30 = 0; ///< For the search to use.
        Kind kind : 2 = Kind::open;
    };

    void reset(const Terrain& terrain, const PathRequest& request, const Clearance& clearance);

    [[nodiscard]] Site& at(TileIndex cell, int floor) {
        const PatchKey key{{cell.x >> Patches::shift, cell.y >> Patches::shift}, floor};
        Recent& patch = recent[static_cast<std::size_t>((key.place.y & 15) << 4 | (key.place.x & 15))];
        if (patch.sites == nullptr || !(key == patch.key))
            patch = {key, sites_of(key)};
        return patch.sites[Patches::index_in_chunk(cell)];
    }

    [[nodiscard]] Vec2 middle_of(TileIndex cell) const {
        return origin + step / 2 + Vec2{step.x * cell.x, step.y * cell.y};
    }
    [[nodiscard]] Box box_of(TileIndex cell) const { return Box::around(middle_of(cell), step); }
    [[nodiscard]] TileIndex cell_at(Vec2 centre) const {
        return {floor_divide((centre.x - origin.x).raw, step.x.raw),
                floor_divide((centre.y - origin.y).raw, step.y.raw)};
    }

    Vec2 step; ///< A cell's size.

private:
    using Patches = ChunkGrid<std::uint32_t>;
    using Sites = std::array<Site, std::size_t{Patches::side} * Patches::side>;
    struct PatchKey {
        TileIndex place;
        int floor = 0;

        bool operator==(const PatchKey&) const = default;
    };
    struct Patch {
        PatchKey key;
        Sites sites;
    };

    struct Recent {
        PatchKey key;
        Site* sites = nullptr;
    };

    [[nodiscard]] Site* sites_of(PatchKey key);
    void survey(Patch& patch);

    const Terrain* terrain = nullptr;
    const PathRequest* request = nullptr;
    const Clearance* clearance = nullptr;
    Size covered; ///< How many of the terrain's cells the body needs.
    Vec2 origin;
    std::vector<std::unique_ptr<Patch>> patches; ///< Some are left from earlier searches.
    std::uint32_t patches_in_use = 0;
    std::map<int, Patches> numbers; ///< By floor: one more than each patch's place in `patches`.
    std::array<Recent, 256> recent;
    std::vector<Obstacle> obstacles;
};

} // namespace wend

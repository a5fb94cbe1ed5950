#include <wend/collision/lattice.hpp>

namespace wend {

void Lattice::reset(const Terrain& new_terrain, const PathRequest& new_request, const Clearance& new_clearance) {
    terrain = &new_terrain;
    request = &new_request;
    clearance = &new_clearance;
    step = Vec2::pixels(terrain->grain().width, terrain->grain().height);
    const Vec2 size = request->body.size();
    covered = {1 + (size.x.raw - 1) / step.x.raw, 1 + (size.y.raw - 1) / step.y.raw};
    origin = Vec2{step.x * (covered.width - 1), step.y * (covered.height - 1)} / 2;

    for (; patches_in_use > 0; --patches_in_use) {
        const PatchKey key = patches[patches_in_use - 1]->key;
        numbers[key.floor].set(key.place, 0);
    }
    recent.fill({});
}

Lattice::Site* Lattice::sites_of(PatchKey key) {
    Patches& on_floor = numbers[key.floor];
    if (const std::uint32_t number = on_floor.at(key.place); number != 0)
        return patches[number - 1]->sites.data();
    if (patches_in_use == patches.size())
        patches.push_back(std::make_unique<Patch>());
    Patch& patch = *patches[patches_in_use];
    patch = {key};
    on_floor.set(key.place, ++patches_in_use);
    survey(patch);
    return patch.sites.data();
}

void Lattice::survey(Patch& patch) {
    const int floor = patch.key.floor;
    const TileIndex first{patch.key.place.x * Patches::side, patch.key.place.y * Patches::side};
    const TileRange cells{first.x, first.y, first.x + Patches::side, first.y + Patches::side};
    const auto mark = [&](const TileRange& range, Kind kind) {
        const TileRange inside = range.clipped(cells);
        for (int y = inside.top; y < inside.bottom; ++y) {
            for (int x = inside.left; x < inside.right; ++x) {
                Site& site = patch.sites[Patches::index_in_chunk({x, y})];
                site.kind = site.kind == Kind::blocked ? Kind::blocked : kind;
            }
        }
    };
    const auto block = [&](const TileRange& tiles) {
        mark({tiles.left - covered.width + 1, tiles.top - covered.height + 1, tiles.right, tiles.bottom},
             Kind::blocked);
    };
    const auto clutter = [&](const Box& box, const Box& body) {
        const TileIndex from = cell_at({box.left - body.right, box.top - body.bottom});
        const TileIndex to = cell_at({box.right - body.left, box.bottom - body.top});
        mark({from.x, from.y, to.x + 1, to.y + 1}, Kind::cluttered);
    };

    const TileRange under{cells.left, cells.top, cells.right + covered.width - 1, cells.bottom + covered.height - 1};
    const TileRange map = TileRange::under(terrain->map().bounds(), terrain->grain());
    block({under.left, under.top, map.left, under.bottom});
    block({under.left, under.top, under.right, map.top});
    block({map.right, under.top, under.right + covered.width, under.bottom});
    block({under.left, map.bottom, under.right, under.bottom + covered.height});

    const Box body = clearance->body_at({});
    const Box feet = clearance->feet_at({});
    const bool is_small = covered == Size{1, 1};
    each_set_tile(terrain->ground_cells(floor), under, [&](TileIndex tile, GroundId ground) {
        const bool stops = terrain->grounds().stops(ground, request->type);
        if (!stops && !clearance->avoids(ground))
            return;
        if (is_small)
            patch.sites[Patches::index_in_chunk(tile)].kind = Kind::blocked;
        else if (stops || feet == body)
            block({tile.x, tile.y, tile.x + 1, tile.y + 1});
        else
            clutter(terrain->box_of_cell(tile), feet);
    });

    const Box centres = box_of(first).joined(box_of({cells.right - 1, cells.bottom - 1}));
    const Box region = body.moved(centres.corner()).joined(body.moved({centres.right, centres.bottom}));
    // A map may end partway through its last tiles.
    const Box bounds = terrain->map().bounds();
    const Box last_tile = terrain->box_of_cell({map.right - 1, map.bottom - 1});
    if (bounds.right != last_tile.right)
        clutter({bounds.right, bounds.top, last_tile.right, bounds.bottom}, body);
    if (bounds.bottom != last_tile.bottom)
        clutter({bounds.left, bounds.bottom, bounds.right, last_tile.bottom}, body);

    obstacles.clear();
    terrain->add_shapes(region, floor, obstacles);
    if (request->add_solids)
        request->add_solids(region, floor, obstacles);
    for (const Obstacle& obstacle : obstacles) {
        const TileRange tiles = TileRange::under(obstacle.bounds, terrain->grain());
        const Box whole = terrain->box_of_cell({tiles.left, tiles.top})
                              .joined(terrain->box_of_cell({tiles.right - 1, tiles.bottom - 1}));
        if (obstacle.corners.empty() && !tiles.empty() && obstacle.bounds == whole)
            block(tiles);
        else
            clutter(obstacle.bounds, body);
    }
    for (const FloorLink& link : request->links) {
        if (link.joins(floor))
            clutter(link.box.grown(1_px), {});
    }
}

} // namespace wend

// A flood fill from the start, over points that are no further apart than the hero is wide or deep, so that it passes
// wherever the hero can. It errs toward open: only walls and the wrong side of a ledge stop it.

#include <wend/workshop/check/atlas.hpp>

#include <wend/collision/free_place.hpp>
#include <wend/workshop/check/script_powers.hpp>

#include <deque>
#include <utility>

namespace wend::check {
namespace {

constexpr std::array<Direction, 4> ways = {Direction::up, Direction::down, Direction::left, Direction::right};

class Flood {
public:
    Flood(const Inspection& inspection, const Grounds& grounds, const Value& settings, const Atlas& of_atlas)
        : atlas(of_atlas), powers(inspection), progress(atlas.areas.size()),
          spacing(std::clamp(std::min(atlas.hero_size.x, atlas.hero_size.y).floor(), 2, 8)) {
        for (const auto& [name, rules] : settings["grounds"].as_table()) {
            if (const auto ground = grounds.find(name); ground && rules["ledge"].is_string())
                ledge_grounds[*ground] = direction_named(rules["ledge"].as_string());
        }
    }

    void run() {
        arrive(*atlas.start->area, atlas.start->arrival);
        for (const auto& [path, area] : atlas.numbers) {
            if (powers.words.contains(path))
                arrive_by_script(area);
        }
        while (!frontier.empty()) {
            const Spot spot = frontier.front();
            frontier.pop_front();
            spread(spot);
        }
    }

    [[nodiscard]] bool has_entered(std::size_t area) const { return progress[area].is_entered; }
    [[nodiscard]] bool has_taken(std::size_t area, std::size_t exit) const { return progress[area].taken[exit]; }

private:
    struct Spot {
        std::size_t area;
        TileIndex point;
        int floor;
    };
    struct Progress {
        bool is_entered = false, is_script_target = false;
        std::unique_ptr<Terrain> opened;
        std::map<int, ChunkGrid<std::uint8_t>> seen; ///< By floor.
        std::vector<bool> taken;                     ///< By exit.
        BoxIndex warps, stairs, ledges;
        std::optional<std::size_t> pits; ///< Among the exits.
    };

    [[nodiscard]] Vec2 place_of(TileIndex point) const {
        return Vec2::pixels(point.x * spacing + spacing / 2, point.y * spacing + spacing / 2);
    }
    [[nodiscard]] static Box dot(Vec2 place) { return Box::at(place, {Fixed{1}, Fixed{1}}); }

    bool is_clear(const Terrain& terrain, const Box& box, int floor) {
        obstacles.clear();
        terrain.add_obstacles(box, floor, 0, obstacles);
        return is_free(box, obstacles);
    }
    bool is_open(std::size_t area, const Box& box, int floor) {
        const Terrain* opened = progress[area].opened.get();
        return is_clear(*atlas.areas[area].terrain, box, floor) || (opened != nullptr && is_clear(*opened, box, floor));
    }

    void enter(std::size_t number) {
        Progress& state = progress[number];
        if (std::exchange(state.is_entered, true))
            return;
        const SurveyedArea& area = atlas.areas[number];
        state.opened = powers.opened(area);
        state.taken.resize(area.exits.size());
        for (std::uint32_t i = 0; i < area.exits.size(); ++i) {
            if (area.exits[i].way == AreaNode::Way::pit)
                state.pits = i;
            else
                state.warps.set(i, area.exits[i].box.grown(Fixed::pixels(spacing)));
        }
        for (std::uint32_t i = 0; i < area.stairs.size(); ++i)
            state.stairs.set(i, area.stairs[i].box);
        for (std::uint32_t i = 0; i < area.ledges.size(); ++i)
            state.ledges.set(i, area.ledges[i].box);
        arrive_at_objects(number, [&](const MapObject& object) { return powers.places.contains(object.name); });
        for (const std::string& map : area.named_maps) {
            if (const auto other = atlas.find(map))
                arrive_by_script(*other);
        }
    }

    void reach(std::size_t area, Vec2 place, int floor) {
        const TileIndex point{floor_divide(place.x.floor(), spacing), floor_divide(place.y.floor(), spacing)};
        ChunkGrid<std::uint8_t>& seen = progress[area].seen[floor];
        if (seen.at(point) == 0) {
            seen.set(point, 1);
            frontier.push_back({area, point, floor});
        }
    }

    /// As the engine does, at the nearest place where the hero fits. A box of that size holds at least one point.
    void arrive(std::size_t area, const Arrival& arrival) {
        enter(area);
        const Box box = Box::around(arrival.at, Vec2::pixels(spacing, spacing));
        const auto shift =
            nearest_free_offset(*atlas.areas[area].terrain, box, arrival.floor, 0, [](const Box&) { return true; });
        if (shift)
            reach(area, arrival.at + *shift - Vec2{Fixed{1}, Fixed{1}}, arrival.floor);
    }

    template <class Wanted>
    void arrive_at_objects(std::size_t area, Wanted is_wanted) {
        for (const Layer& layer : atlas.areas[area].map().layers) {
            for (const MapObject& object : layer.objects) {
                if (is_wanted(object) && object.properties["floor"].or_else(0).is_integer())
                    arrive(area, {bounds_of(layer, object).centre(), floor_of(layer, object)});
            }
        }
    }

    void arrive_by_script(std::size_t area) {
        if (std::exchange(progress[area].is_script_target, true))
            return;
        arrive(area, {atlas.areas[area].map().bounds().centre()});
        arrive_at_objects(area, [&](const MapObject& object) {
            return object.class_name == "spawn" || (!object.name.empty() && powers.words.contains(object.name));
        });
    }

    void take(std::size_t area, std::size_t number) {
        const Exit& exit = atlas.areas[area].exits[number];
        if (progress[area].taken[number])
            return;
        progress[area].taken[number] = true;
        if (exit.area)
            arrive(*exit.area, exit.arrival);
    }

    void cross_edge(const Spot& from, Vec2 beyond) {
        for (const Neighbour& neighbour : atlas.areas[from.area].neighbours) {
            const auto next = neighbour.box.contains(beyond) ? atlas.find(neighbour.map) : std::nullopt;
            if (!next)
                continue;
            const Vec2 there = beyond - neighbour.box.corner() + atlas.areas[*next].map().bounds().corner();
            if (is_open(*next, dot(there), from.floor))
                arrive(*next, {there, from.floor});
        }
    }

    /// Whether a ledge object is in the way. If this is its direction, it is hopped, with any wall under it.
    bool meets_ledge(const Spot& from, const Box& step, Direction way) {
        bool is_met = false;
        progress[from.area].ledges.each_in(step, [&](std::uint32_t number, const Box& box) {
            const Ledge& ledge = atlas.areas[from.area].ledges[number];
            if (ledge.floor != from.floor || !box.overlaps(step) || box.contains(place_of(from.point)))
                return;
            is_met = true;
            Vec2 landing = place_of(from.point) + unit_vector(way) * spacing;
            while (box.contains(landing))
                landing += unit_vector(way) * spacing;
            if (ledge.direction == way && is_open(from.area, dot(landing), from.floor - ledge.drop))
                reach(from.area, landing, from.floor - ledge.drop);
        });
        return is_met;
    }

    void use_what_is_here(const Spot& spot, Vec2 here) {
        const SurveyedArea& area = atlas.areas[spot.area];
        Progress& state = progress[spot.area];
        state.warps.each_in(dot(here), [&](std::uint32_t number, const Box& box) {
            if (area.exits[number].floor == spot.floor && box.contains(here))
                take(spot.area, number);
        });
        state.stairs.each_in(dot(here), [&](std::uint32_t number, const Box&) {
            const FloorLink& flight = area.stairs[number];
            const int other = flight.low + flight.high - spot.floor;
            if (flight.joins(spot.floor) && flight.box.contains(here) && is_open(spot.area, dot(here), other))
                reach(spot.area, here, other);
        });
        if (!state.pits || area.terrain->ground_at(area.map().tile_at(here), spot.floor) != Grounds::pit)
            return;
        const Exit& pits = area.exits[*state.pits];
        if (!pits.destination.to.is_nil())
            take(spot.area, *state.pits);
        else if (pits.area)
            arrive(*pits.area, {here});
    }

    void spread(const Spot& spot) {
        const Terrain& terrain = *atlas.areas[spot.area].terrain;
        const Vec2 here = place_of(spot.point);
        use_what_is_here(spot, here);
        const ChunkGrid<std::uint8_t>& seen = progress[spot.area].seen[spot.floor];
        for (const Direction way : ways) {
            const Vec2 unit = unit_vector(way);
            const TileIndex point{spot.point.x + unit.x.sign(), spot.point.y + unit.y.sign()};
            if (seen.at(point) != 0)
                continue;
            const Vec2 next = place_of(point);
            const Box step = dot(here).joined(dot(next));
            if (!terrain.map().bounds().contains(next)) {
                cross_edge(spot, next);
                continue;
            }
            const auto ledge = ledge_grounds[terrain.ground_at(terrain.map().tile_at(next), spot.floor)];
            if (!meets_ledge(spot, step, way) && (!ledge || ledge == way) && is_open(spot.area, step, spot.floor))
                reach(spot.area, next, spot.floor);
        }
    }

    const Atlas& atlas;
    ScriptPowers powers;
    std::vector<Progress> progress; ///< By area.
    int spacing;                    ///< Between points, in pixels.
    std::array<std::optional<Direction>, 256> ledge_grounds;
    std::deque<Spot> frontier;
    std::vector<Obstacle> obstacles;
};

} // namespace

std::vector<bool> check_reach(Inspection& inspection, const Grounds& grounds, const Value& settings,
                              const Atlas& atlas) {
    std::vector<bool> reached(atlas.areas.size(), true);
    if (!atlas.start)
        return reached;
    Flood flood(inspection, grounds, settings, atlas);
    flood.run();
    for (std::size_t number = 0; number < atlas.areas.size(); ++number) {
        const SurveyedArea& area = atlas.areas[number];
        // The way there may lead through the map that could not be read.
        if (!flood.has_entered(number) && atlas.is_whole) {
            reached[number] = false;
            inspection.warn({area.map().path},
                            "this area cannot be reached from the start; add a warp that leads here");
        }
        for (std::size_t exit = 0; flood.has_entered(number) && exit < area.exits.size(); ++exit) {
            if (area.exits[exit].way == AreaNode::Way::warp && !flood.has_taken(number, exit) && atlas.is_whole)
                inspection.warn(area.exits[exit].place,
                                "this warp cannot be reached from the start; open a way to it, or check its floor");
        }
    }
    return reached;
}

} // namespace wend::check

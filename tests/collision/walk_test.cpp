#include "scene.hpp"

#include <wend/base/limits.hpp>

namespace wend::test {
namespace {

constexpr Point right{1, 0}, left{-1, 0}, right_down{1, 1};

/// Sizes to play a scene at, and which of the square's eight symmetries it is seen through.
struct Staging {
    int tile = 16;
    Size body{12, 10};
    int speed = 90;
    unsigned turn = 0;

    [[nodiscard]] Vec2 turned(Vec2 point) const {
        if ((turn & 1U) != 0)
            std::swap(point.x, point.y);
        return {(turn & 2U) != 0 ? -point.x : point.x, (turn & 4U) != 0 ? -point.y : point.y};
    }
    [[nodiscard]] Box turned(const Box& box) const {
        return Box::at(turned(box.corner()), {}).joined(Box::at(turned(Vec2{box.right, box.bottom}), {}));
    }
    [[nodiscard]] Staging inverse() const {
        return {.turn = (turn & 1U) == 0 ? turn : 1U | (turn & 2U) << 1U | (turn & 4U) >> 1U};
    }
    [[nodiscard]] Fixed tiles(double count) const { return Fixed::round(count * tile); }
    [[nodiscard]] Fixed pace() const { return Fixed::round(speed / 60.0); }

    [[nodiscard]] Map turned(const Map& map) const {
        Map other = map;
        const TileRange extent = TileRange::under(turned(map.bounds()), map.tile_size);
        other.extent = extent;
        other.layers[0].cells = {};
        for (const TileIndex place : map.extent) {
            Cell cell = map.layers[0].cells.at(place);
            if ((turn & 1U) != 0 && cell.has(Cell::flip_x) != cell.has(Cell::flip_y))
                cell.bits ^= Cell::flip_x | Cell::flip_y;
            cell.bits ^= ((turn & 2U) != 0 ? Cell::flip_x : 0) | ((turn & 4U) != 0 ? Cell::flip_y : 0);
            other.layers[0].cells.set(other.tile_at(turned(map.box_of(place).centre())), cell);
        }
        for (MapObject& object : other.layers[1].objects) {
            for (MapPoint& point : object.points) {
                const Vec2 place = turned(Vec2::round(point.x, point.y));
                point = {place.x.to_double(), place.y.to_double()};
            }
            if (object.points.empty()) {
                const Box box = turned(box_at(object.x, object.y, object.width, object.height));
                object = wall(object.shape, box.left.to_double(), box.top.to_double(), box.width().to_double(),
                              box.height().to_double());
            }
        }
        return other;
    }
};

/// A body in a turned scene, reported as if it were not turned.
struct Walker {
    Walker(const Staging& how, const Rows& rows, double x, double y, std::vector<MapObject> objects = {})
        : staging(how), scene(how.turned(map_of(rows, std::move(objects), how.tile))),
          box(Box::around({how.tiles(x), how.tiles(y)}, Vec2::pixels(how.body.width, how.body.height))) {}

    /// Holds a direction for as long as that many tiles take, and gives each tick's move.
    std::vector<Move> hold(Point direction, double tiles) {
        const Vec2 delta = Vec2::pixels(direction.x, direction.y).with_length(staging.pace());
        std::vector<Move> moves;
        for (int ticks = staging.tiles(tiles).raw / staging.pace().raw + 1; ticks > 0; --ticks) {
            Box turned = staging.turned(box);
            Move& move = moves.emplace_back(scene.step(turned, staging.turned(delta), cornering));
            move.moved = staging.inverse().turned(move.moved);
            box = box.moved(move.moved);
            EXPECT_TRUE(scene.fits(turned));
            EXPECT_LE(move.moved.length(), delta.length() + Fixed{2});
        }
        return moves;
    }

    Staging staging;
    Scene scene;
    Box box;
    Fixed cornering = 6_px;
};

template <class Play>
void in_every_staging(Play play) {
    for (Staging staging :
         {Staging{}, Staging{16, {16, 16}, 37}, Staging{24, {14, 20}, 140}, Staging{32, {20, 12}, 333}}) {
        for (staging.turn = 0; staging.turn < 8 && !testing::Test::HasFailure(); ++staging.turn) {
            SCOPED_TRACE(fmt::format("speed {}, turn {}", staging.speed, staging.turn));
            play(staging);
        }
    }
}

void expect_half_speed(const std::vector<Move>& moves, const Staging& staging) {
    for (const Move& move : moves) {
        ASSERT_GE(move.moved.length(), staging.pace() / 2) << "tick " << &move - moves.data();
        ASSERT_FALSE(move.stopped) << "tick " << &move - moves.data();
    }
}

void expect_rest(Walker& walker, Point direction) {
    for (const Move& move : walker.hold(direction, 0.5)) {
        ASSERT_EQ(move.moved, Vec2{});
        ASSERT_TRUE(move.stopped);
    }
}

TEST(Walking, StopsFlushAndWalksAway) {
    in_every_staging([](const Staging& staging) {
        for (const char* row : {"...#.", "...B.", "...~.", "..."}) {
            Walker walker(staging, Rows(5, row), 1.3, 2.5);
            walker.hold(right, 2);
            EXPECT_EQ(walker.box.right, staging.tiles(3));
            expect_rest(walker, right);
            EXPECT_EQ(walker.hold(left, 0)[0].moved.x, -staging.pace());
        }
    });
}

TEST(Walking, SlidesSteadilyOverSeams) {
    in_every_staging([](const Staging& staging) {
        Walker walker(staging, {"...........", "...........", "##BB......."}, 0.5, 1.4);
        for (int x = 4; x < 11; ++x)
            walker.scene.solids.push_back(
                staging.turned(box_at(x * staging.tile, 2 * staging.tile, staging.tile, staging.tile)));
        const std::vector<Move> moves = walker.hold(right_down, 12);
        for (const Move& move : moves)
            ASSERT_EQ(move.moved.x, moves[0].moved.x);
        EXPECT_EQ(walker.box.bottom, staging.tiles(2));
        EXPECT_TRUE(moves.back().stopped);
    });
}

TEST(Walking, IsNotCaughtExactlyAtASeam) {
    const std::array<Obstacle, 2> row{{{box_at(16, 16, 16, 16)}, {box_at(0, 16, 16, 16)}}};
    const Move move = slide(box_at(8, 8, 8, 8), Vec2::pixels(1, 3), row);
    EXPECT_EQ(move.moved, Vec2::pixels(1, 0));
    EXPECT_EQ(move.hit.value().normal, Vec2::pixels(0, -1));
}

TEST(Walking, NeverTunnels) {
    for (const double thickness : {8.0, 0.125, 0.0}) {
        const Scene scene(map_of(open_rows(30, 5), {wall(ShapeKind::rectangle, 240, 0, thickness, 80)}));
        for (const double speed : {1.25, 1.75, 40.0, 3840.0}) {
            Box box = box_at(3, 30, 12, 8);
            for (int tick = 0; tick < 200; ++tick)
                scene.step(box, Vec2::round(speed, 0), 8_px);
            EXPECT_EQ(box.right, 240_px);
        }
    }
}

TEST(Walking, ABodyWithNoSizeCannotSlipThroughASeam) {
    Box dot = box_at(8, 16, 0, 0);
    Scene(map_of({".#.", ".#."})).step(dot, Vec2::pixels(30, 0));
    EXPECT_EQ(dot.left.nearest(), 16);
}

TEST(Slopes, DiagonalTilesAreSlidAlongEvenly) {
    in_every_staging([](const Staging& staging) {
        Walker walker(staging, {"........", "........", "....J###", "...J####", "..J#####", ".J######"}, 0.5, 4.5);
        expect_half_speed(walker.hold(right, 7.5), staging);
        EXPECT_LE(walker.box.bottom, staging.tiles(2));
    });
}

TEST(Slopes, AnyAngleKeepsHalfSpeed) {
    in_every_staging([](const Staging& staging) {
        const double side = 20 * staging.tile;
        for (const double lean : {0.003, 0.05, 0.4, 1.0, 3.0}) {
            const MapPoint met{3.0 * staging.tile + staging.body.width / 2.0, side / 2 + staging.body.height / 2.0};
            const auto on_slope = [&](double rise) { return MapPoint{met.x + 1 + rise * lean, met.y - rise}; };
            // The notch in its back cuts it into pieces that meet on the slope.
            Walker walker(staging, open_rows(20, 20), 3, 10,
                          {wall(ShapeKind::polygon, {on_slope(-side),
                                                     on_slope(9),
                                                     on_slope(side),
                                                     {side * 4, 0},
                                                     {met.x + 40, met.y},
                                                     {side * 4, side}})});
            expect_half_speed(walker.hold(right, 2), staging);
        }
    });
}

TEST(Slopes, EllipsesAndTipsAreRoundedEvenHeadOn) {
    in_every_staging([](const Staging& staging) {
        const double tile = staging.tile;
        const MapObject diamond = wall(
            ShapeKind::polygon, {{2 * tile, 3 * tile}, {3 * tile, tile}, {4 * tile, 3 * tile}, {3 * tile, 5 * tile}});
        for (const MapObject& object : {wall(ShapeKind::ellipse, 2 * tile, 1.5 * tile, 2 * tile, 3 * tile), diamond}) {
            for (const double y : {3.0, 2.3}) {
                Walker walker(staging, open_rows(9, 6), 1, y, {object});
                walker.cornering = {};
                expect_half_speed(walker.hold(right, 6), staging);
                EXPECT_GT(walker.box.left, staging.tiles(3));
            }
        }
    });
}

TEST(Slopes, ABodyRestsInAWedge) {
    in_every_staging([](const Staging& staging) {
        for (const Rows& rows : {Rows{"..7#", "...7", "...J", "..J#"}, Rows{"..7#", "...7", "####", "####"}}) {
            for (const Point direction : {right, right_down}) {
                Walker walker(staging, rows, 1.5, 0.8);
                walker.hold(direction, 5);
                expect_rest(walker, direction);
            }
        }
    });
}

TEST(Cornering, SlipsPastTilesAndStatuesWithinItsReach) {
    in_every_staging([](const Staging& staging) {
        for (const bool is_statue : {false, true}) {
            for (const int depth : {1, 6, 7}) {
                const char* row = is_statue ? "......" : "..##..";
                Walker walker(staging, {"......", "......", row, row}, 1,
                              2 + (depth - staging.body.height / 2.0) / staging.tile);
                if (is_statue)
                    walker.scene.solids = {
                        staging.turned(Box::at(Vec2::pixels(2, 2) * staging.tile, Vec2::pixels(2, 2) * staging.tile))};
                const Box start = walker.box;
                const std::vector<Move> moves = walker.hold(right, 3);
                if (depth <= 6)
                    expect_half_speed(moves, staging);
                EXPECT_EQ(walker.box.bottom, depth <= 6 ? staging.tiles(2) : start.bottom);
                EXPECT_EQ(walker.box.right > staging.tiles(2), depth <= 6);
            }
        }
    });
}

TEST(Cornering, SlipsIntoAGapExactlyItsWidth) {
    in_every_staging([](Staging staging) {
        staging.body = {staging.tile, staging.tile};
        for (const double y : {1.33, 1.6}) {
            Walker walker(staging, {"..##.", ".....", "..##."}, 1, y);
            walker.hold(right, 3);
            EXPECT_GT(walker.box.left, staging.tiles(3));
        }
    });
}

TEST(Cornering, NeverEasesIntoAnotherObstacle) {
    const std::array<Obstacle, 2> obstacles{{{box_at(12, 6, 16, 16), 4}, {box_at(-8, -9, 10, 8), 5}}};
    const Move move = walk(box_at(0, 0, 12, 8), Vec2::pixels(1, 0), 8_px, obstacles);
    EXPECT_EQ(move.moved, Vec2{});
    EXPECT_TRUE(move.stopped);
    EXPECT_EQ(move.hit.value().owner, 4U);
}

TEST(StartingInside, TwoBodiesCanWalkApartButNotThroughEachOther) {
    const std::array other{Obstacle{box_at(0, 0, 12, 8), 1}};
    for (const Vec2 delta : {Vec2::pixels(2, 0), Vec2::pixels(-2, 0), Vec2::pixels(0, 2), Vec2::pixels(-1, -1)})
        EXPECT_EQ(slide(other[0].bounds, delta, other).moved, delta);
    EXPECT_EQ(slide(box_at(-11, 0, 12, 8), Vec2::pixels(-2, 0), other).moved, Vec2::pixels(-2, 0));
    EXPECT_EQ(slide(box_at(-11, 0, 12, 8), Vec2::pixels(2, 0), other).moved, Vec2{});
}

TEST(StartingInside, ABodyWithItsBackToAWallPassesThroughTheOther) {
    Scene scene(map_of({"....."}));
    scene.solids = {box_at(10, 0, 16, 16)};
    Box box = box_at(0, 0, 16, 16);
    EXPECT_EQ(scene.step(box, Vec2::pixels(2, 0)).moved, Vec2::pixels(2, 0));
}

TEST(StartingInside, LeadsOutOfAWallAndNeverThroughItOrOffTheMap) {
    const Scene tiles(map_of(Rows(6, "..###.")));
    const Scene object(map_of(open_rows(6, 6), {wall(ShapeKind::rectangle, 32, 0, 48, 96)}));
    for (const Scene* scene : {&tiles, &object}) {
        Box box = box_at(23, 28, 12, 8);
        EXPECT_EQ(scene->step(box, Vec2::pixels(70, 0)).moved, Vec2{});
        EXPECT_EQ(scene->step(box, Vec2::pixels(-5, 0)).moved, Vec2::pixels(-5, 0));
        box = box_at(-3, 28, 12, 8);
        EXPECT_EQ(scene->step(box, Vec2::pixels(-70, 0)).moved, Vec2{});
        EXPECT_EQ(scene->step(box, Vec2::pixels(5, 0)).moved, Vec2::pixels(5, 0));
    }
}

TEST(Sweeps, StopAtTheFirstHitWithoutSliding) {
    const std::array<Obstacle, 2> walls{{{box_at(40, -50, 5, 100), 1}, {box_at(20, -50, 5, 100), 2}}};
    const Move move = sweep(box_at(0, 0, 10, 10), Vec2::pixels(100, 50), walls);
    EXPECT_EQ(move.moved, Vec2::pixels(10, 5));
    EXPECT_EQ(move.hit.value().owner, 2U);
    EXPECT_EQ(move.hit.value().normal, Vec2::pixels(-1, 0));
    EXPECT_FALSE(sweep(box_at(0, 0, 10, 10), Vec2::pixels(10, 5), walls).hit);
}

TEST(Sweeps, AreExactAcrossTheWholeWorld) {
    constexpr double far = limits::coordinate;
    Map map = map_of({"."}, {wall(ShapeKind::polygon, {{far, 3 - far}, {far, far}, {-far, far}})}, 512);
    map.extent = {-2048, -2048, 2048, 2048};
    const Scene scene(map);
    Box box = box_at(-far, -far, 12, 8);
    const Vec2 delta = Vec2::round(far, far - 77) * 2;
    const Move move = sweep(box, delta, scene.near(box.joined(box.moved(delta))));
    EXPECT_TRUE(scene.fits(box.moved(move.moved)));
    EXPECT_FALSE(scene.fits(box.moved(move.moved + Vec2{{3}, {3}})));
    scene.step(box, {delta.x, {}}, 8_px);
    EXPECT_TRUE(scene.fits(box));
}

TEST(Rays, StopAtWallsAndTheirSeams) {
    const Scene scene(map_of({"..#...", "..#..J", "...#.."}));
    const std::vector<Obstacle> all = scene.near(scene.terrain.map().bounds());
    const auto end_of = [&](Point from, Point to) {
        const auto hit = cast_ray(Vec2::pixels(from.x, from.y), Vec2::pixels(to.x, to.y), all);
        return hit ? hit->point : Vec2::pixels(-1, -1);
    };
    EXPECT_EQ(end_of({2, 5}, {62, 11}), Vec2::pixels(32, 8));
    EXPECT_EQ(end_of({2, 16}, {62, 16}), Vec2::pixels(32, 16)) << "between two tiles";
    EXPECT_EQ(end_of({40, 40}, {56, 24}), Vec2::pixels(48, 32)) << "between two corners";
    EXPECT_EQ(end_of({60, 20}, {95, 20}), Vec2::pixels(92, 20)) << "a slope";
    EXPECT_EQ(end_of({32, 47}, {32, 2}), Vec2::pixels(-1, -1)) << "skimming";
    EXPECT_EQ(end_of({32, 8}, {2, 8}), Vec2::pixels(-1, -1)) << "leaving a face";
    EXPECT_EQ(end_of({40, 8}, {2, 8}), Vec2::pixels(40, 8)) << "from inside";
}

TEST(RandomWalks, PlayExactlyAlikeThroughEverySymmetry) {
    Random random{2};
    for (unsigned round = 0; round < 42; ++round) {
        const Staging staging{.turn = 1 + round % 7};
        const Map map = random_map(random, "#BF7LJ", 0);
        const Scene scene(map), turned_scene(staging.turned(map));
        Box box;
        do
            box = box_at(random.fraction() * 224, random.fraction() * 224, 12, 9);
        while (!scene.fits(box));
        Box turned = staging.turned(box);
        for (int leg = 0; leg < 30; ++leg) {
            Vec2 delta{{random.between(-900, 900)}, {random.between(-900, 900)}};
            (leg % 3 == 0 ? delta.x : delta.y).raw *= leg % 3 / 2;
            for (int tick = 0; tick < 15; ++tick) {
                scene.step(box, delta, 6_px);
                turned_scene.step(turned, staging.turned(delta), 6_px);
                ASSERT_EQ(turned, staging.turned(box)) << "round " << round << ", leg " << leg << ", tick " << tick;
            }
        }
    }
}

TEST(RandomWalks, NeverEnterAWallAndComeToRest) {
    Random random{1};
    for (int round = 0; round < 40; ++round) {
        const Scene scene(random_map(random, "#BF7LJ", 10));
        const std::vector<Obstacle> all = scene.near(scene.terrain.map().bounds());
        Box box;
        do
            box =
                box_at(random.fraction() * 224, random.fraction() * 224, random.between(2, 18), random.between(2, 18));
        while (!scene.fits(box));
        for (int leg = 0; leg < 25; ++leg) {
            Vec2 delta = Vec2::pixels(random.between(-1, 1), random.between(-1, 1));
            if (leg % 4 == 0)
                delta = {{random.between(-999, 999)}, {random.between(-999, 999)}};
            delta = delta.with_length({random.between(20, leg % 5 == 0 ? 20000 : 900)});
            const Vec2 with_all = walk(box, delta, 8_px, all).moved;
            Vec2 last;
            for (int tick = 0; tick < 20; ++tick) {
                SCOPED_TRACE(fmt::format("round {}, leg {}, tick {}", round, leg, tick));
                const Vec2 moved = scene.step(box, delta, 8_px).moved;
                ASSERT_TRUE(scene.fits(box));
                ASSERT_TRUE(tick > 0 || moved == with_all) << "reach_of left something out";
                ASSERT_LE(moved.length(), delta.length() + Fixed{3});
                ASSERT_GE(moved.dot(delta), 0);
                ASSERT_TRUE(moved.is_zero() || moved != -last) << "jitter";
                last = moved;
            }
        }
    }
}

} // namespace
} // namespace wend::test

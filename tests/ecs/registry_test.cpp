#include <wend/base/random.hpp>
#include <wend/ecs/registry.hpp>

#include <gmock/gmock.h>

namespace wend {
namespace {

using testing::ElementsAre;

struct Number {
    int value = 0;
};
struct Mark {};

std::vector<std::uint64_t> serials(const Registry::View& view) {
    std::vector<std::uint64_t> all;
    for (const Entity entity : view)
        all.push_back(entity.serial());
    return all;
}

TEST(Registry, AHandleDiesWithItsEntityEvenWhenTheSlotIsReused) {
    Registry registry;
    const Entity first = registry.create();
    first.add(Number{1});
    registry.destroy(first);
    registry.flush();
    const Entity second = registry.create();
    EXPECT_EQ(second.slot(), first.slot());
    EXPECT_FALSE(first.alive());
    EXPECT_FALSE(second.has<Number>());
    EXPECT_FALSE(Entity{}.has<Number>());
}

TEST(Registry, DisablingKeepsTheDataAndHidesItFromViews) {
    Registry registry;
    const Entity entity = registry.create();
    entity.add(Number{7});
    entity.set_enabled(component_id<Number>, false);
    registry.flush();
    EXPECT_TRUE(registry.with<Number>().empty());
    entity.set_enabled(component_id<Number>, true);
    EXPECT_THAT(serials(registry.with<Number>()), ElementsAre(1));
    EXPECT_EQ(entity.get<Number>().value, 7);
}

TEST(Registry, EachGivesTheComponentsOfWhatAViewWouldVisit) {
    Registry registry;
    std::vector<int> seen;
    const auto note = [&](Entity entity, Number& number, Mark&) {
        seen.push_back(number.value);
        registry.destroy(registry.at(entity.slot() + 1));
    };
    registry.each<Number, Mark>(note);
    for (int value = 0; value < 6; ++value) {
        const Entity entity = registry.create();
        entity.add(Number{value});
        if (value != 2)
            entity.add<Mark>();
    }
    registry.create();
    registry.each<Number, Mark>(note);
    EXPECT_THAT(seen, ElementsAre(0, 3, 5));
}

TEST(Registry, ALoopMayCreateAndDestroy) {
    Registry registry;
    for (int i = 0; i < 3; ++i)
        registry.create().add(Number{i});
    std::vector<int> seen;
    for (const Entity entity : registry.with<Number>()) {
        const Number& number = entity.get<Number>();
        for (int i = 0; i < 2000; ++i)
            registry.create().add(Number{-1});
        EXPECT_FALSE(registry.with<Number>().empty());
        registry.destroy(registry.at(1));
        seen.push_back(number.value);
    }
    EXPECT_THAT(seen, ElementsAre(0, 2));
}

TEST(Registry, ViewsMatchAPlainListThroughRandomChanges) {
    Registry registry;
    Random random{5};
    std::vector<Entity> living;
    const std::vector<std::function<void(Entity)>> changes = {
        [](Entity entity) { entity.add<Number>(); },
        [](Entity entity) { entity.add<Mark>(); },
        [](Entity entity) { entity.remove<Number>(); },
        [](Entity entity) { entity.set_enabled(component_id<Mark>, !entity.has<Mark>()); },
        [&](Entity entity) { registry.set_awake(entity, !entity.awake()); },
        [&](Entity) { registry.flush(); },
        [&](Entity entity) {
            registry.destroy(entity);
            std::erase(living, entity);
        },
    };
    for (int round = 0; round < 600; ++round) {
        living.push_back(registry.create());
        for (int change = 0; change < 6 && !living.empty(); ++change) {
            const Entity entity = living[random.next() % living.size()];
            changes[random.next() % changes.size()](entity);
        }
        std::vector<std::uint64_t> wanted;
        for (const Entity each : living) {
            if (each.awake() && each.has<Number>() && each.has<Mark>())
                wanted.push_back(each.serial());
        }
        ASSERT_EQ(serials(registry.with<Number, Mark>()), wanted) << "round " << round;
    }
    EXPECT_EQ(registry.all(), living);
}

} // namespace
} // namespace wend

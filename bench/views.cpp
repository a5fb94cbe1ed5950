// A view of two components over a million entities: Wend's registry against EnTT's.

#include "harness.hpp"

#include <wend/ecs/registry.hpp>

#include <entt/entity/registry.hpp>

namespace wend::bench {
namespace {

struct Place {
    std::int32_t x = 0, y = 0;
};
struct Speed {
    std::int32_t x = 0, y = 0;
};

void run() {
    constexpr int count = 1'000'000;
    Registry ours;
    entt::registry theirs;
    for (int index = 0; index < count; ++index) {
        const Speed speed{index % 7, index % 5};
        const Entity entity = ours.create();
        entity.add(Place{});
        entity.add(speed);
        const entt::entity twin = theirs.create();
        theirs.emplace<Place>(twin);
        theirs.emplace<Speed>(twin, speed);
    }
    const auto move = [](Place& place, const Speed& speed) {
        place.x += speed.x;
        place.y += speed.y;
    };
    const double our_seconds = typical_seconds_for(
        [&] { ours.each<Place, Speed>([&](Entity, Place& place, const Speed& speed) { move(place, speed); }); });
    const double their_seconds = typical_seconds_for([&] { theirs.view<Place, const Speed>().each(move); });

    std::int64_t difference = 0;
    for (const Entity entity : ours.with<Place>())
        difference += entity.get<Place>().x + entity.get<Place>().y;
    theirs.view<const Place>().each([&](const Place& place) { difference -= place.x + place.y; });
    require(difference == 0, "the same places as EnTT's");
    print_ratio("A view of two components, for each of a million", our_seconds / count, "EnTT's view",
                their_seconds / count, 1);
}

} // namespace
} // namespace wend::bench

int main() {
    wend::bench::run();
}

#include <wend/extension.hpp>

#include <stdexcept>

namespace {

/// An entity that circles another.
struct Orbit {
    std::string around = "hero";
    double radius = 24;
    int period = 120;
    int ticks = 0; ///< Not a field, so only C++ sees it.
};

} // namespace

void wend::extension::extend(Game game) {
    const Component<Orbit> orbits =
        game.component<Orbit>("orbit", "Circles another entity.",
                              {
                                  {"around", &Orbit::around, "That entity's name."},
                                  {"radius", &Orbit::radius, "In pixels.", 0, 1000},
                                  {"period", &Orbit::period, "The ticks that one lap takes.", 1, 36'000},
                              });

    game.system([=] {
        orbits.each([&](Entity entity, Orbit& orbit) {
            const Value found = game.call("wend.find", {orbit.around});
            if (found.is_nil())
                return;
            const Entity centre = found.as_entity();
            const double angle = 6.283185307179586 * ++orbit.ticks / orbit.period;
            // Lua's sine and cosine are the engine's own, and the same on every system. The C library's are not.
            entity.set("x", centre.get("x").as_number() + orbit.radius * game.call("math.cos", {angle}).as_number());
            entity.set("y", centre.get("y").as_number() + orbit.radius * game.call("math.sin", {angle}).as_number());
        });
    });

    game.function("wend.orbit.laps(entity: Entity): integer", "How many laps it has finished.",
                  [=](const std::vector<Value>& arguments) -> Value {
                      const Orbit* orbit = orbits.find(arguments[0].as_entity());
                      if (orbit == nullptr)
                          throw std::invalid_argument("this entity has no orbit");
                      return orbit->ticks / orbit->period;
                  });
}

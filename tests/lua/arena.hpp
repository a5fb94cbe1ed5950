#pragma once

#include <support/test_game.hpp>

#include <gmock/gmock.h>

namespace wend::test {

/// A game with a hero who fights: 10 health, 5 mana, 3 attack, and a sword of 0.2 s. It stands at 160, 160. There is no
/// hit-stop unless `rules` has one. In scripts, `foe(x, y, combat, fields)` makes an enemy and `health(entity)` reads.
class Arena : public TestGame {
public:
    explicit Arena(std::string_view settings = "", std::string_view hero = "", std::string_view rules = "hit_stop = 0")
        : TestGame(fmt::format(R"(combat = {{ {} }}, hero = {{ extends = "playable", combat = {{ health = 10, mana = 5,
                                  attack = 3, weapon = {{ seconds = 0.2 }}, {} }} }}, {})",
                               rules, hero, settings)) {
        write("main.lua", R"(
            function foe(x, y, combat, fields)
              fields = fields or {}
              fields.name, fields.x, fields.y, fields.combat = fields.name or "foe", x, y, combat
              return wend.spawn("enemy", fields)
            end
            function health(entity) return wend.fighter(entity).health end
            function tell(event) wend.on(event, function(self, a) print(event, self and self.name, a) end) end
            me = wend.fighter(wend.party.leader))");
    }

    Arena& play(std::string steps) {
        TestGame::play(std::move(steps));
        return *this;
    }

    double number(std::string_view expression) { return std::stod(show(expression)); }
};

} // namespace wend::test

local player = require "tests.support.player"

--- Declares a test that a party which picks its moves at random still wins a battle.
---@param battle string
---@param party string[]
---@param level integer
local function is_fair(battle, party, level)
  wend.test(("%d at level %d can win %s"):format(#party, level, battle), function(t)
    local odds = wend.simulate_battle(battle, { party = party, level = level, times = 200 })
    t:report(("won %.0f%%, in %.1f turns"):format(odds.win_rate * 100, odds.turns))
    assert(odds.win_rate >= 0.9, "it is too hard")
    assert(odds.turns >= 3 and odds.turns <= 25, "it is too short or too long")
  end, { scenario = "village" })
end

is_fair("toll", { "keeper" }, 1)
is_fair("swarm", { "keeper" }, 2)
is_fair("undergrowth", { "keeper", "slime_friend" }, 2)
is_fair("haunting", { "keeper", "mage" }, 3)
is_fair("haunting", { "keeper", "slime_friend", "mage" }, 4)

wend.test("Clementine joins when she is beaten, and a save keeps her", function(t)
  player.follow(t, { 112, 110 }, { 104, 110 })
  t:contains(t.heard, "I'm coming with you. You still owe me a million.")
  wend.save("bridge")
  t:wait()
  wend.load("bridge")
  t:wait(1)
  t:equal(#wend.party.members, 2, "the party's size")
  t:equal(wend.fighter(wend.party.members[2]).level, wend.fighter(wend.party.leader).level, "her level")
end, { scenario = "bridge" })

wend.test("the moth defeats a hero who stands still, and can be tried again", function(t)
  t:read()
  t:wait_until(function() return wend.gui.top() end, 180)
  t:choose("Try again")
  t:read()
  t:equal(wend.fighter(wend.party.leader).health, 20, "the hero's health")
  assert(wend.party.leader:can_move(0, -8), "the hero is stuck in the shutter")
end, { scenario = "lair" })

wend.test("the moth falls to a hero who fights, and the flame comes home", function(t)
  t:read()
  local began = wend.tick
  t:wait_until(function()
    player.fight(t, 400)
    return wend.area.map == "maps/village/square.tmx"
  end, 60)
  t:report(("%d seconds, %d potions left"):format((wend.tick - began) // 60, wend.inventory.count("potion")))
  t:equal(wend.inventory.count("flame"), 1, "flames")
end, { scenario = "lair" })

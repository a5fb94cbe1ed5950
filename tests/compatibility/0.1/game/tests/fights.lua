local kit = require "tests.support.kit"

local function dummy(x, y, combat, fields)
  fields = fields or {}
  fields.x, fields.y, fields.combat = x, y, combat
  return wend.spawn("enemy", fields)
end

wend.test("fighters", function(t)
  local hero, heard = wend.party.leader, kit.listen("health", "mana", "status", "level_up")
  local fighter = wend.fighter(hero)
  kit.expect(t, fighter, { id = "hero", entity = hero, combat = hero.combat, health = 20, mana = 6, level = 1 })
  t:equal({ fighter:name(), fighter:stat("luck"), fighter:gain(10), fighter.experience }, { "Ash", 4, 1, 10 })
  t:equal({ heard.level_up, fighter:skills(), fighter:stat("health") }, { { hero, 2 }, { "mend", "fire" }, 22 })
  fighter.health, fighter.mana = 10, 1
  t:equal({ heard.health, heard.mana }, { { hero, 10, 22 }, { hero, 1, 6 } })
  fighter:inflict("burning")
  t:equal({ heard.status, fighter.statuses, fighter:stat("attack") }, { { hero, "burning", true }, { burning = 2 }, 6 })
  t:wait(1.1)
  t:equal({ fighter.health, fighter.statuses }, { 8, {} })
  fighter:inflict("asleep", 9)
  t:equal(hero.state, "stunned")
  fighter:cure("asleep")
  assert(hero:hit(hero, "mend"))
  kit.expect(t, fighter, { health = 12, mana = 2 })
  fighter:restore()
  t:equal(fighter.health, 22)
end)

wend.test("blows", function(t)
  local hero = wend.party.leader
  local heard = kit.listen("attack", "strike", "hit", "hurt", "die", "vanish", "launch", "impact")
  local foe = dummy(160, 176, {
    health = 30, defense = 1, steady = true, takes = { fire = 2 }, experience = 3, money = 2,
    loot = { { item = "tea", chance = 1, count = 2 }, { prefab = "coin" } },
  })
  local fighter, sword = wend.fighter(foe), wend.settings.skills.sword
  t:press("attack")
  t:wait(0.4)
  t:equal({ heard.attack, heard.hit, heard.hurt }, { { hero, sword }, { foe, hero, sword }, { foe, 2, hero } })
  t:equal({ heard.strike[2].width, fighter.health }, { 20, 28 })
  assert(hero:attack("spin", foe))
  t:wait(0.3)
  t:equal({ hero:attack("spin"), fighter.health }, { false, 26 })
  assert(hero:hit(foe, "fire"))
  t:equal({ fighter.health, wend.saved.burnt }, { 16, "enemy" })
  fighter:cure()

  foe.y = 240
  local shot = hero:shoot("bolt", foe)[1]
  kit.expect(t, shot, { speed = 150, range = 192, pierces = false })
  t:near(heard.launch[2].y, 1, 0.01)
  t:wait(0.6)
  t:equal({ heard.impact, fighter.health }, { { shot, foe }, 13 })
  hero.y = 200
  hero:lift(wend.spawn("item", { combat = { thrown = 4 } }))
  hero:throw()
  t:wait(0.5)
  t:equal(fighter.health, 10)

  foe.invulnerable = true
  assert(not foe:hurt(1))
  foe.invulnerable = false
  assert(foe:hurt(10, hero))
  t:wait(0.6)
  t:equal({ heard.die, heard.vanish, foe.alive }, { { foe, hero }, { foe }, false })
  t:equal({ wend.fighter(hero).experience, wend.inventory.count("tea"), wend.inventory.money() }, { 3, 2, 2 })
end)

wend.test("hazards, fainting and the game's end", function(t)
  local hero, heard = wend.party.leader, kit.listen("revive", "game_over")
  local spikes = wend.spawn("hazard", { x = 160, y = 160, damage = 3 })
  t:wait(0.1)
  spikes:destroy()
  t:equal(wend.fighter(hero).health, 17)
  local mate = wend.spawn("friendly", { x = 60, y = 60, combat = { health = 5 } })
  wend.party.add(mate)
  mate:hurt(5)
  t:wait(0.6)
  t:equal({ heard.revive, wend.fighter(mate).health }, { { mate }, 1 })
  wend.fighter(mate).health = 0
  assert(hero:hit(mate, "raise"))
  t:equal(wend.fighter(mate).health, 2)
  wend.game_over()
  t:equal({ heard.game_over, wend.fighter(hero).health }, { {}, 20 })
end)

wend.test("minds", function(t)
  local hero, heard = wend.party.leader, kit.listen("alert", "calm", "phase")
  local foe = dummy(100, 160, { health = 10, contact = 2 }, {
    facing = "right",
    ai = {
      calm = "stand", alert = "chase", sight = 70, cone = 180, memory = 0.2, rest = 1, distance = 50, skills = {},
      phases = { { below = 0.5, speed = 60, alert = "keep_distance" }, { below = 0.2, alert = "flee" } },
    },
  })
  t:wait_until(function() return wend.fighter(hero).health == 18 end)
  t:equal({ heard.alert, foe.target }, { { foe, hero }, hero })
  foe:hurt(5)
  t:equal({ heard.phase, foe.speed }, { { foe, 2 }, 60 })
  t:wait_until(function() return foe:distance_to(hero) > 36 end)
  foe:hurt(3)
  t:wait_until(function() return heard.calm end)
  foe:destroy()

  local dog = wend.spawn("friendly", { x = 40, y = 40, follows = hero, ai = { calm = "follow" } })
  local guard = wend.spawn("friendly", { x = 280, y = 40, path = { { x = 280, y = 60 } }, ai = { calm = "patrol" } })
  t:wait_until(function() return dog:distance_to(hero) < 33 and guard.y > 58 end)
end)

--- Picks the first entry of each menu until the battle is over.
local function fight(t, heard)
  heard.battle_ended = nil
  for _ = 1, 600 do
    if heard.battle_ended then return end
    t:press("confirm")
    t:wait(0.1)
  end
  error("the battle did not end")
end

wend.test("battles", function(t)
  local heard, deeds = kit.listen("battle_started", "battle_ended", "fought"), {}
  wend.on("battle_turn", function(deed, battle)
    deeds[#deeds + 1] = { deed = deed, round = battle.round, turns = battle.turns, foes = #battle:foes(deed.user) }
  end)
  wend.inventory.add("salve")
  local result = kit.start(wend.battle, "nest")
  fight(t, heard)
  t:equal({ result[1], heard.battle_ended, wend.fighter(wend.party.leader).experience }, { "won", { "won" }, 8 })
  local battle, deed = heard.battle_started[1], deeds[1].deed
  t:equal({ battle.outcome, battle.bag, battle.encounter.max_turns }, { "won", { salve = 1 }, 50 })
  t:equal({ battle:allies(battle.party[1]), battle.enemies[2].letter, deeds[1].round }, { battle.party, "B", 1 })
  kit.expect(t, deed, { kind = "skill", key = "sword", user = battle.party[1], targets = { battle.enemies[1] } })
  kit.expect(t, deed.impacts[1], { target = battle.enemies[1], damage = 3, inflicted = {}, cured = {} })
  local impact = deed.impacts[1]
  assert(not (impact.missed or impact.critical or impact.healed or impact.restored or deed.escaped))
  assert(deed.user.turns > 0 and deed.user.gauge == 0 and not deed.user.guarding and not deed.user.gone)

  local rat = wend.spawn("rat", { x = 160, y = 168, battle = "rat" })
  fight(t, heard)
  t:equal({ heard.fought, rat.alive }, { { rat, "won" }, false })
  wend.spawn("encounters", { x = 160, y = 160, battles = "rat", steps = 1, collider = { width = 300, height = 300 } })
  t:wait_until(function() return wend.paused end, 3, "left")
  fight(t, heard)
end)

wend.test("simulations", function(t)
  local function odds(encounter, choice)
    return wend.simulate_battle(encounter, {
      times = 4, level = 2, party = { wend.party.leader }, choose = function() return choice end,
    })
  end
  t:equal(odds({ "rat", order = "gauges", can_lose = true, backdrop = "art/tiles.png" }, { skill = "fire" }),
    { won = 4, lost = 0, fled = 0, drawn = 0, win_rate = 1, turns = 1 })
  t:equal(odds({ "rat", flee = 1 }, { flee = true }).fled, 4)
  t:equal(odds({ "rat", max_turns = 4 }, { guard = true }).drawn, 4)
  local coward = dummy(40, 40, { choose = function() return { flee = true } end })
  t:equal(odds({ coward }, { guard = true }).turns, 2)
end)

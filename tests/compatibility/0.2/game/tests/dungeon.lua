--- Names each sound for its key, and lists those that are played.
local function listen()
  local heard = {}
  wend.settings.dungeon_sounds = {
    fanfare = "fanfare", pick_up = "pick_up", unlock = "unlock", door = "door", secret = "secret", switch = "switch",
    tick = "tick", ignite = "ignite", push = "push", smash = "smash", cut = "cut",
  }
  wend.sound.play = function(file) heard[file] = true end
  return heard
end

local function place(prefab, fields)
  fields.x, fields.y = fields.x or wend.party.leader.x + 32, wend.party.leader.y
  return wend.spawn(prefab, fields)
end

wend.test("treasure is given", function(t)
  local heard, hero = listen(), wend.party.leader
  t:talk_to(place("chest", { gives = "horn", amount = 2, money = 3 }))
  t:equal({ wend.inventory.count("horn"), wend.inventory.money() }, { 3, 15 })
  place("heart_container", { x = hero.x, adds = 2 })
  t:wait(0.1)
  t:read()
  wend.fighter(hero).health = 1
  place("item", { x = hero.x, heals = 4 })
  t:wait(0.1)
  t:equal({ wend.fighter(hero).health, wend.fighter(hero):stat("health") }, { 5, 11 })
  t:equal(heard, { fanfare = true, pick_up = true })
end)

wend.test("a key opens a door", function(t)
  local heard, door = listen(), place("door", { key = "horn" })
  t:talk_to(door)
  t:equal({ door.state, wend.inventory.count("horn"), heard }, { "open", 0, { unlock = true, door = true } })
end)

wend.test("blows work things", function(t)
  local heard, hero, door = listen(), wend.party.leader, place("door", { opens_when = "all" })
  local things = {
    place("switch", { by_blow = true, off_after = 1, opens = door }),
    place("torch", { lit = false, lit_by = "", opens = door }),
    place("cracked_wall", { broken_by = "", debris = "#808080" }),
    place("pot", { drops = "", chance = 0.5 }),
    place("grass", {}),
  }
  for index, thing in ipairs(things) do
    hero:hit(thing, { element = index == 2 and "fire" or "blast" })
    t:wait(0.3)
  end
  t:equal(door.state, "open")
  t:equal(heard, { switch = true, tick = true, ignite = true, secret = true, door = true, smash = true, cut = true })
end)

wend.test("a room tells what happens in it", function(t)
  local hero, heard = wend.party.leader, {}
  local block = place("block", { once = true, speed = 120 })
  local foe = place("enemy", { combat = {}, x = hero.x + 16 })
  place("room", { x = hero.x, confines = true, resets = true, collider = { width = 96, height = 32 } })
  for _, event in ipairs { "room_entered", "room_cleared", "room_left" } do
    wend.on(event, function() heard[#heard + 1] = event end)
  end
  block:on("reset", function() heard[#heard + 1] = "reset" end)
  t:wait(0.2)
  foe:destroy()
  t:wait(0.2)
  hero.x = hero.x + 96
  t:wait(0.2)
  t:equal(heard, { "room_entered", "room_cleared", "reset", "room_left" })
end)

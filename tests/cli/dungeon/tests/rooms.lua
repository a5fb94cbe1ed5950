local play = require "tests.support.play"

local ARENA, INSIDE = { scenario = "arena" }, { x = 200, y = 88 }

local function slay(t)
  for _ = 1, 4 do
    for _, rat in ipairs(wend.in_box(128, 0, 208, 112, { type = "enemy" })) do rat:hurt(9) end
    t:wait(0.5)
  end
end

wend.test("a room tells of entering, clearing and leaving", function(t)
  t:wait(0.1)
  local heard = {}
  for _, event in ipairs { "room_entered", "room_left", "room_cleared", "cleared" } do
    wend.on(event, function(self) heard[#heard + 1] = event .. " " .. self.name end)
  end
  t:walk_to(INSIDE)
  slay(t)
  t:walk_to { x = 60, y = 56 }
  t:equal(heard, { "room_left porch", "room_entered arena", "cleared nest", "room_cleared arena", "room_left arena",
    "room_entered porch" })
end, ARENA)

wend.test("enemies and spawners sleep until the leader comes", function(t)
  local x = wend.find("rat").x
  t:walk_to { x = 116, y = 56 }
  play.reload(t)
  t:wait(1)
  t:equal({ wend.find("rat").x, #wend.in_box(128, 0, 208, 112, { type = "enemy" }) }, { x, 1 })
  assert(not wend.find("rat"):hurt(1), "it was shot in its sleep")
  t:walk_to(INSIDE)
  t:wait(0.6)
  assert(wend.find("rat").x ~= x, "it slept on")
  t:equal(#wend.in_box(128, 0, 208, 112, { type = "enemy" }), 2)
end, ARENA)

wend.test("an enemy cannot be led or thrown out", function(t)
  wend.find("shutter"):destroy()
  t:walk_to(INSIDE)
  local rat = wend.find("rat")
  rat.x, rat.y = 140, 56
  rat:impulse(-300, 0)
  for _ = 1, 40 do
    t:wait()
    assert(rat.box.x >= 128, "it left")
  end
end, ARENA)

wend.test("a shutter holds for the fight, and no longer", function(t)
  t:equal(play.state("shutter"), "open")
  t:walk_to(INSIDE)
  t:wait(0.3)
  play.reload(t)
  t:wait(0.3)
  t:equal({ play.state("shutter"), play.state("gate") }, { "closed", "closed" })
  play.die(t)
  t:equal({ play.state("shutter"), play.state("gate") }, { "open", "closed" })
  t:walk_to(INSIDE)
  slay(t)
  t:equal({ play.state("shutter"), play.state("gate") }, { "open", "open" })
  play.revisit(t, "beyond")
  t:equal(play.state("gate"), "open")
end, ARENA)

for ticks = 22, 30, 2 do
  wend.test(("a load %d ticks after the last blow still opens the door"):format(ticks), function(t)
    wend.find("nest"):destroy()
    t:walk_to(INSIDE)
    wend.find("rat"):hurt(9)
    t:wait(ticks / 60)
    play.reload(t)
    t:wait(1)
    t:equal(play.state("gate"), "open")
  end, ARENA)
end

wend.test("a shutter with a key is a boss's door", function(t)
  wend.find("shutter"):destroy()
  local door = wend.spawn("shutter", { x = 136, y = 56, key = "key" })
  t:wait(0.3)
  t:equal(door.state, "closed")
  wend.inventory.add("key")
  t:talk_to(door)
  t:walk_to(INSIDE)
  t:wait(0.3)
  door:send("interact", wend.party.leader)
  t:equal(door.state, "closed")
  slay(t)
  t:equal(door.state, "open")
end, ARENA)

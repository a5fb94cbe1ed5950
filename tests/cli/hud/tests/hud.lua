local drawn = require "drawn"

wend.test("hearts follow the leader's health, and its most", function(t)
  local hero = wend.party.leader
  t:wait(0.05)
  t:equal(drawn.all("heart"), { 9, 9, 9 })
  hero:hurt(3)
  t:wait(0.05)
  t:equal(drawn.all("heart"), { 9, 5, 0 })
  hero.combat.health = 8
  t:wait(0.4)
  t:equal(drawn.all("heart"), { 9, 5, 0, 0 })
  wend.party.leader = wend.find("tam")
  t:wait(0.05)
  t:equal(#drawn.all("heart"), 20)
  wend.find("tam").combat.health = 41
  t:wait(0.4)
  t:equal(drawn.all("heart"), {}, "the hearts, where a bar stands for them")
end)

wend.test("money and the items that ask for it are counted, also after a load", function(t)
  wend.inventory.add("key", 2)
  wend.inventory.add("rope", 9)
  wend.inventory.pay(7)
  wend.save("slot")
  t:wait(0.05)
  t:equal(drawn.all("text"), { "30", "Bombs", "0", "2" })
  wend.inventory.earn(1)
  wend.load("slot")
  t:wait(0.1)
  t:equal(drawn.all("text"), { "30", "Bombs", "0", "2" })
  t:equal(#drawn.all("key"), 1)
end)

wend.test("the chosen tool has its ammunition beside it", function(t)
  wend.inventory.add("bow")
  wend.inventory.add("boomerang")
  wend.inventory.add("arrow", 15)
  t:press("use")
  t:wait(0.5)
  assert(drawn.has("text", "14"))
  wend.tools.choose("boomerang")
  t:wait(0.05)
  assert(not drawn.has("text", "14"))
end)

wend.test("nothing is drawn while nothing changes", function(t)
  t:wait(0.5)
  local before = drawn.clears
  t:wait(2)
  t:equal(drawn.clears, before)
end)

wend.test("it gives way to a talk, a cutscene and a menu, but not to a warp", function(t)
  local function is_shown() return drawn.has("text", "37") and drawn.has("map", wend.area.map) end
  local function scene() wend.cutscene(function() wend.wait(0.3) end) end
  for _, script in ipairs { function() wend.say("Hi") end, scene, wend.menus.pause } do
    wend.start(script)
    t:wait(0.15)
    assert(not drawn.has("text", "37") and not drawn.all("map")[1], "it is in the way")
    t:press("confirm")
    t:wait(0.3)
    assert(is_shown(), "it has not come back")
  end
  wend.start(function() wend.warp("maps/cave.tmx") end)
  t:wait(0.1)
  assert(is_shown())
end)

wend.test("a boss has a bar from when it is roused until it dies", function(t)
  local combat = { health = 9, boss_bar = true }
  local boss = wend.spawn("enemy", { x = 200, y = 90, display_name = "Ogre", combat = combat, ai = { sight = 20 } })
  t:wait(0.8)
  assert(not drawn.has("text", "Ogre"))
  boss:hurt(1)
  t:wait(0.3)
  assert(drawn.has("text", "Ogre"))
  wend.save("slot")
  t:wait()
  wend.load("slot")
  t:wait(0.8)
  assert(drawn.has("text", "Ogre"))
  wend.nearest(200, 90, 99, { type = "enemy" }):hurt(99)
  t:wait(0.3)
  assert(not drawn.has("text", "Ogre"))
end)

wend.test("it is back, and full, after a defeat", function(t)
  wend.party.leader:hurt(99)
  t:wait_until(wend.gui.top)
  t:choose("Try again")
  t:wait(2)
  t:equal(drawn.all("heart"), { 9, 9, 9 })
  assert(drawn.has("map", "maps/field.tmx"))
end)

wend.test("the pause screen shows how the party fares", function(t)
  wend.fighter(wend.find("tam")).health = 13
  t:press("menu")
  for _, text in ipairs { "Tam", "13/40", "6/6", "37 G" } do t:contains(drawn.all("text"), text) end
  assert(not drawn.has("text", "Party"))
end)

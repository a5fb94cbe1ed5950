local field = require "tests.support.field"

local WINGS = { x = -40, y = -40, width = 80, height = 20 }

local function swing(t)
  t:press("attack")
  t:wait(0.4)
end

wend.test("blows and shots land on the hurt box, and not on the feet", function(t)
  local dummy = wend.spawn("dummy", { x = 100, y = 150, hurt_box = WINGS })
  field.stand(t, 50, 120)
  swing(t)
  t:equal(field.lost(dummy), 1)
  field.stand(t, 20, 120)
  field.use(t, "bow", 0.6)
  t:equal(field.lost(dummy), 3)
  field.stand(t, 84, 150)
  swing(t)
  field.use(t, "bow", 0.6)
  t:equal(field.lost(dummy), 3)
end)

wend.test("a hurt_box that the game declares is its own", function(t)
  wend.component("hurt_box")
  local dummy = wend.spawn("dummy", { x = 100, y = 150, hurt_box = WINGS })
  field.stand(t, 84, 150)
  swing(t)
  t:equal(field.lost(dummy), 1)
end)

wend.test("a guard stops all but a blast, and a weak point multiplies", function(t)
  local weak = { { side = "back", takes = 3 }, { box = { x = -6, y = -40, width = 2, height = 4 } } }
  local dummy = wend.spawn("dummy", {
    x = 100, y = 150, hurt_box = { x = -6, y = -40, width = 12, height = 44 },
    combat = { guarded_sides = { "front" }, weak_points = weak },
  })
  local deflected = 0
  dummy:on("deflect", function() deflected = deflected + 1 end)
  field.stand(t, 84, 150)
  swing(t)
  field.use(t, "bow", 0.4)
  t:equal({ field.lost(dummy), deflected }, { 0, 2 })
  field.use(t, "bombs", 1.7)
  t:equal(field.lost(dummy), 4)
  dummy.facing = "right"
  swing(t)
  t:equal(field.lost(dummy), 7)
  dummy.facing = "left"
  field.stand(t, 40, 112)
  field.use(t, "bow", 0.5)
  t:equal(field.lost(dummy), 11)
end)

wend.test("only a press near the end of a swing starts the next", function(t)
  local swings = 0
  wend.on("attack", function() swings = swings + 1 end)
  t:press("attack", "attack")
  t:wait(1)
  t:equal(swings, 1)
  t:press("attack")
  t:wait(0.15)
  t:press("attack")
  t:wait(1)
  t:equal(swings, 3)
end)

wend.test("a weapon is charged by holding, unless a blow comes between", function(t)
  local hero, behind = field.stand(t, 100, 150), wend.spawn("dummy", { x = 82, y = 150 })
  t:hold("attack", 0.5)
  t:wait(0.5)
  t:equal(field.lost(behind), 0)
  t:hold("attack", 1)
  t:wait(0.5)
  t:equal(field.lost(behind), 5)
  wend.after(0.9, function() hero:hurt(1) end)
  t:hold("attack", 1.5)
  t:wait(0.5)
  t:equal(field.lost(behind), 5)
end)

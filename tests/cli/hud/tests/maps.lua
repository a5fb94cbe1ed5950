local atlas = require "wend.atlas"
local drawn = require "drawn"

local function seen() return atlas.extent(atlas.region("maps/field.tmx")) end

wend.test("what the camera has shown is on the map, and a save keeps it", function(t)
  t:equal(seen(), { x = 0, y = 0, width = 320, height = 192 })
  t:walk_to { x = 480, y = 90 }
  t:walk_to { x = 300, y = 90 }
  wend.save("slot")
  t:wait()
  t:walk_to { x = 700, y = 90 }
  t:equal(seen().width, 864)
  wend.load("slot")
  t:wait(0.2)
  t:equal(seen().width, 640)
end)

wend.test("what only a scene has shown is not", function(t)
  wend.cutscene(function() wend.camera.pan({ x = 800, y = 90 }, 0.5) end)
  t:wait(1)
  assert(seen().width < 400)
end)

wend.test("exploring and the passing of time use nothing up", function(t)
  wend.cutscene(function()
    local field = { x = 0, y = 0, width = 960, height = 192 }
    require("wend.atlas.explored").add("maps/field.tmx", field, field)
    wend.wait(1)
    assert(seen().width == 960 and wend.effects.hour() > 12)
    t:equal(wend._has_spent(), false)
    wend.inventory.earn(1)
    t:equal(wend._has_spent(), true)
  end)
end)

wend.test("maps that touch share a page, and others have their own", function(t)
  for _, map in ipairs { "peak", "house", "cave" } do wend.warp("maps/" .. map .. ".tmx") end
  t:press("map")
  assert(drawn.has("text", "Cave") and drawn.has("map", "maps/cave.tmx"))
  t:press("use")
  assert(drawn.has("text", "Long field") and drawn.has("map", "maps/field.tmx") and drawn.has("map", "maps/peak.tmx"))
  t:press("confirm", "confirm", "confirm", "left", "use")
  assert(drawn.has("text", "Cave"), "the house is on no map")
  t:press("map")
  t:equal(wend.gui.top(), nil)
end)

wend.test("a map that the game no longer has is passed over", function(t)
  wend.store("wend.aside.explored")["maps/gone" .. ".tmx"] = { ["0,0"] = "ff", nonsense = "zz" }
  t:press("menu")
  t:choose("Map")
  t:press("use")
  t:contains(drawn.all("text"), "Long field")
end)

local play = {}

function play.reload(t)
  wend.save("slot")
  t:wait()
  wend.load("slot")
  t:wait()
end

--- Leaves for another map, and comes back to this one at that place.
function play.revisit(t, place)
  local map = wend.area.map
  wend.warp(map == "maps/hall.tmx" and "maps/puzzle.tmx" or "maps/hall.tmx", "start")
  wend.warp(map, place or "start")
  t:wait(0.1)
  t:equal(wend.area.map, map)
end

function play.die(t)
  wend.fighter(wend.party.leader).health = 0
  t:wait_until(function() return wend.gui.top() ~= nil end)
  t:choose("Try again")
  t:wait(1.5)
end

function play.strike(t, name)
  t:face(name)
  t:press("attack")
  t:wait(0.5)
end

function play.state(name) return wend.find(name).state end

return play

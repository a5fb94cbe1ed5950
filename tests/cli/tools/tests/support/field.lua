local field = {}

--- Puts the hero somewhere, facing right.
function field.stand(t, x, y)
  local hero = wend.party.leader
  hero.x, hero.y, hero.facing = x, y, "right"
  t:wait(0.1)
  return hero
end

function field.use(t, item, seconds)
  assert(wend.tools.choose(item))
  t:press("use")
  t:wait(seconds)
end

function field.lost(entity) return entity.combat.health - wend.fighter(entity).health end

function field.reload(t)
  wend.save("slot")
  t:wait()
  wend.load("slot")
  t:wait(0.1)
end

--- The ways in which play is cut short.
field.interruptions = {
  save = field.reload,
  warp = function(t)
    wend.start(function() wend.warp("cave.tmx", "start") end, { lasting = true })
    t:wait(1.5)
  end,
  defeat = function(t)
    wend.fighter(wend.party.leader).health = 0
    t:wait_until(function() return wend.gui.top() end)
    t:choose("Try again")
    t:wait(2)
  end,
}

return field

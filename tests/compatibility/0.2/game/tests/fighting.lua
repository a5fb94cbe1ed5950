wend.test("tools are chosen and used", function(t)
  wend.settings.combat = {
    early_press = 0,
    tools = {
      horn = { kind = "hookshot", ammunition = "cap", range = 64, catches = { "door" }, chain_color = "#ffffff" },
      cap = { kind = "flippers", ground = "water", action = "dash" },
    },
  }
  local heard
  wend.on("tool_changed", function(item) heard = item end)
  t:equal({ wend.tools.choose("horn"), wend.tools.chosen(), wend.tools.ammunition("horn") }, { true, "horn", 1 })
  t:press("use")
  t:equal({ heard, wend.party.leader.state, wend.tools.ammunition("horn") }, { "horn", "using_tool", 0 })
  wend.start(wend.tools.open)
  t:choose("horn")
end)

wend.test("a charged blow meets a guard, and a weak point", function(t)
  local hero, heard = wend.party.leader, {}
  hero.facing, hero.combat.weapon = "down", { charged = { power = 1 }, charge_seconds = 0.5 }
  hero.on_charged = function() heard.is_charged = true end
  local knight = wend.spawn("enemy", {
    x = hero.x, y = hero.y + 40, facing = "up", hurt_box = { x = -8, y = -30, width = 16, height = 34 },
    combat = { health = 20, guarded_sides = { "front" }, weak_points = { { side = "back", takes = 3 } } },
    on_deflect = function(self) self.facing = "down" end,
  })
  t:hold("attack", 0.7)
  t:wait(0.5)
  t:equal({ heard.is_charged, wend.fighter(knight).health }, { true, 11 })
end)

wend.test("an enemy follows a pattern", function(t)
  local shots = 0
  wend.on("launch", function() shots = shots + 1 end)
  local ring = { move = "ring", count = 3, volleys = 2, times = 2, warning = 0.1 }
  wend.spawn("enemy", { x = 200, y = 120, ai = { sight = 0, calm = { ring, { move = "rest", seconds = 9 } } } })
  t:wait(4)
  t:equal(shots, 12)
end)

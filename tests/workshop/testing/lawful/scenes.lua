-- Each sells a gem in two halves, with something between them.
local scenes = {}

local middles = {
  function() wend.say("One moment.") wend.wait(1) wend.say("There.") end,
  function() wend.wait(2) end,
  function() wend.cutscene(function() wend.say("Watch.") wend.wait(0.5) wend.ask("Well?", { "Yes", "No" }) end) end,
  function() wend.say("Away!") wend.warp("maps/a/2.tmx", "start") wend.say("Here.") end,
  function() wend.battle { "rat", can_lose = true } end,
  function() wend.say("Oh.") error("on purpose") end,
  function()
    wend.cutscene(function()
      wend.camera.fade_out(0.2)
      wend.cutscene(function() wend.say("Mind this.") end, { skippable = false })
      wend.warp("maps/a/3.tmx", "start")
    end)
  end,
}

local function deliver()
  wend.inventory.add("gem")
  wend.saved.done = wend.saved.done + 1
end

local function deliver_later()
  wend.start(function()
    wend.wait(2)
    deliver()
  end, { lasting = true })
end

function scenes.play(self)
  local kind = self.kind
  if not wend.inventory.pay(10) then return end
  wend.saved.begun = wend.saved.begun + 1
  if middles[kind] then middles[kind]() else return deliver_later() end
  deliver()
end

return scenes

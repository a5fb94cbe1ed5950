-- What follows a defeat, unless game.lua has a `combat.game_over`.
local DARK = 0.75

--- Where the party came into this area.
local entrance

wend.on("enter", function()
  local leader = wend.party.leader
  entrance = { x = leader.x, y = leader.y, floor = leader.floor }
end)

---@param to number
local function fade(to)
  local from = wend.camera.fade
  for tick = 1, 30 do
    wend.camera.fade = from + (to - from) * tick / 30
    wend.wait()
  end
end

local function try_again()
  fade(1)
  for _, member in ipairs(wend.party.members) do
    if member.combat then wend.fighter(member):restore() end
  end
  wend.warp(nil, { x = entrance.x, y = entrance.y }, { floor = entrance.floor })
  wend.camera.fade = 0
end

---@return string?
local function latest_save()
  for _, save in ipairs(wend.saves()) do
    if not save.problem then return save.slot end
  end
end

return function()
  local _ <close> = wend.input.lock()
  wend.wait(0.8)
  fade(DARK)
  local slot = latest_save()
  while true do
    local choice = wend.gui.menu {
      title = wend.translate("Game over"), cancellable = false, pause = true,
      wend.translate("Try again"),
      { text = wend.translate("Load the last save"), disabled = not slot },
      wend.translate("Quit to the title"),
    }
    if choice == 1 then return try_again() end
    if choice == 2 then wend.load(slot --[[@as string]]) else wend.return_to_title() end
    wend.wait() -- This game ends here, unless the save failed to load.
    slot = nil
  end
end

-- What follows a defeat, unless game.lua has a `combat.game_over`.
local DARK = 0.75

--- Where the party came into this area.
local entrance

wend.on("enter", function()
  local leader = wend.party.leader
  entrance = { x = leader.x, y = leader.y, floor = leader.floor }
end)

--- The area starts afresh, as at any entry.
local function try_again()
  wend.camera.fade_out()
  for _, member in ipairs(wend.party.members) do
    if member.combat then wend.fighter(member):restore() end
  end
  wend._enter_afresh(entrance.x, entrance.y, entrance.floor) ---@diagnostic disable-line: undefined-field
  wend.camera.fade_in(0.2)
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
  wend.tween(wend.camera, { fade = DARK }, 0.5, "linear")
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

-- What follows a defeat, unless game.lua has a `combat.game_over`.
local DARK = 0.75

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
    if choice == 1 then return wend.try_again() end
    if choice == 2 then wend.load(slot --[[@as string]]) else wend.return_to_title() end
    wend.wait() -- This game ends here, unless the save failed to load.
    slot = nil
  end
end

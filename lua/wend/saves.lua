-- The settings of saves, and the autosave.
local ticks = require "wend.ticks"

---@class Settings
---@field id? string Names the folder of the player's saves; the title by default. Keep it once the game is out.
---@field autosave? boolean Saves to the slot "autosave" on arriving in an area.
---@field save_version? integer Raise it when older saves need `migrate`; 1 by default.
---@field migrate? (fun(saved: table, version: integer, map: File): table?) Brings an older save up to date.
---@field renamed_maps? table<string, string> Each map's old path and its new one, so that older saves follow.

---@class SaveSummary
---@field slot string Its name.
---@field problem? string Why it cannot be loaded. It then has none of the fields below.
---@field map File Where it was saved.
---@field area string That map's property `name`, or "".
---@field play_time number In seconds.
---@field party string[] The members' names, the leader first.

local waiting

-- A warp may be part of a scene. A save keeps no running script, so it waits for the player to have control again.
wend.on("arrive", function(has_arrived)
  if not has_arrived or not wend.settings.autosave or waiting then return end
  waiting = true
  ticks.wait_while(function() return wend.input.locked or not wend.can_save end)
  waiting = false
  wend.save("autosave")
end)

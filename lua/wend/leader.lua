-- Listeners that pass from one leader to the next. To hear everyone's steps would cost a script for each in a crowd.
local leader = {}

--- As `Entity:on`, for whoever leads the party.
---@param event string
---@param listener fun(leader: Entity, ...: any)
function leader.on(event, listener)
  local heard, handle
  local function follow()
    if heard == wend.party.leader then return end
    if handle then handle:cancel() end
    heard = wend.party.leader
    handle = heard and heard:on(event, listener)
  end
  for _, change in ipairs { "start", "enter", "_joins", "_leads" } do wend.on(change, follow) end
end

return leader

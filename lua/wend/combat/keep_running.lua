--- As `wend.system`, from the start of a game. One that an error has ended begins again in the next area.
---@param update function
---@param options SystemOptions
return function(update, options)
  local system
  local function start()
    if not (system and system:active()) then system = wend.system(update, options) end
  end
  wend.on("start", start)
  wend.on("enter", start)
end

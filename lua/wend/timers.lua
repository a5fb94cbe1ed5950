--- Runs a function once, after a while. It ends when a script of `wend.start` would.
---@param seconds number
---@param action function
---@return Handle
function wend.after(seconds, action)
  local task = wend._start_timer(function()
    wend.wait(seconds)
    action()
  end, action, seconds)
  wend._own(task)
  return task
end

--- Runs a function again and again, that far apart, until it returns false or is cancelled.
---@param seconds number
---@param action function
---@return Handle
function wend.every(seconds, action)
  local task = wend.start(function()
    repeat
      wend._commit()
      wend._leave_stage()
      wend.wait(seconds)
    until action() == false
  end)
  wend._own(task)
  return task
end

--- Waits until a function returns something true, asking each tick, and returns that; or nil after `seconds`.
---@param condition function
---@param seconds? number
---@return any
function wend.wait_until(condition, seconds)
  local ticks_left = seconds and seconds * 60 or math.huge
  local result = condition()
  while not result and ticks_left > 0 do
    wend.wait()
    ticks_left = ticks_left - 1
    result = condition()
  end
  return result or nil
end

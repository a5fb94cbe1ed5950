-- Loops of one turn a tick. They do what a loop round `wend.wait()` does, in the same order, without its yields.
-- What they call cannot wait.
local ticks = {}

--- Waits a tick, and again for as long as `step` is then true.
---@param step fun(): any
function ticks.wait_while(step)
  local failure = wend._wait_while(step)
  if failure then error(failure, 0) end
end

--- Calls `step` with each number in turn, the first at once, and waits a tick after each.
---@param first integer
---@param last integer
---@param step fun(tick: integer)
function ticks.count(first, last, step)
  if first > last then return end
  local tick = first
  step(tick)
  ticks.wait_while(function()
    if tick == last then return false end
    tick = tick + 1
    step(tick)
    return true
  end)
end

return ticks

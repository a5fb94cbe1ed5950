-- It flies straight ahead, and pulls its user over to what it catches, where there is safe ground to land on.
local harm = require "wend.combat.harm"
local ticks = require "wend.ticks"
local wielding = require "wend.tools.wielding"

local LINK, HEIGHT = 5, 6 -- Pixels.
local FURTHEST_LANDING = 10 -- From the end of the chain.

---@param tool Tool
---@param body Entity
---@return boolean
local function holds(tool, body)
  if not tool.catches then return body.collider.solid and not body.walker and not body:is("door") end
  for _, prefab in ipairs(tool.catches) do
    if body:is(prefab) then return true end
  end
  return false
end

--- Starts the pull. It is a jump, which the party follows, and which no blow or save ends over a pit.
---@param user Entity
---@param post Entity
---@param speed number
local function pull(user, post, speed)
  local dx, dy = wend.vector(user.facing)
  local own, box = user.box, post.box
  local function gap(way, start, size, other_start, other_size)
    if way == 0 then return 0 end
    return (way > 0 and other_start - start - size or start - other_start - other_size) / math.abs(way)
  end
  local length = math.max(gap(dx, own.x, own.width, box.x, box.width), gap(dy, own.y, own.height, box.y, box.height))
  local x, y = user.x + dx * length, user.y + dy * length
  local place = length > 1 and user:place_to_stand(x, y)
  if not place or math.abs(place.x - x) + math.abs(place.y - y) > FURTHEST_LANDING then return end
  local options = { seconds = math.max(length / speed, 0.05), height = 2, over_walls = true }
  user:jump(place.x - user.x, place.y - user.y, options)
end

---@param use _Use
local function fire(use)
  local user, tool = use.user, use.tool
  local hook, out = wielding.thing(user, tool.sprite, "hook")
  local _ <close> = out
  local chain <close> = wend.canvas { world = true }
  local speed, dx, dy = math.max(tool.speed or 300, 1), wend.vector(user.facing)
  local step, left = speed / 60, tool.range or 112
  local blow, struck = harm.blow(user, wielding.skill(use, { power = 1, stat = false, knockback = 8 })), {}
  if not tool.sprite then hook.sprite.rotation = math.deg(math.atan(dy, dx)) end

  local function draw()
    local length = hook:distance_to(user)
    chain:clear()
    for along = length - LINK - 2, 8, -LINK do
      local x, y = user.x + (hook.x - user.x) * along / length, user.y + (hook.y - user.y) * along / length - HEIGHT
      chain:box(x // 1 - 2, y // 1 - 2, 4, 4, "#1b1426")
      chain:box(x // 1 - 1, y // 1 - 1, 2, 2, tool.chain_color or "#c8ccdc")
    end
  end

  ticks.wait_while(function()
    left = hook:move(dx * step, dy * step) and 0 or left - step
    local box = { x = hook.x - 4, y = hook.y - 4, width = 8, height = 8 }
    for _, body in ipairs(wielding.strike(blow, hook, box, struck, { x = user.x, y = user.y })) do
      local is_caught = body.alive and holds(tool, body)
      if is_caught and not user.jumping and not wend.input.locked then pull(user, body, speed) end
      if is_caught or wielding.is_in_the_way(body) then left = 0 end
    end
    draw()
    return left > 0
  end)
  ticks.wait_while(function()
    local far = hook:distance_to(user)
    if not user.jumping then
      if far <= 2 * step + 8 then return false end
      hook.x, hook.y = hook.x + (user.x - hook.x) / far * 2 * step, hook.y + (user.y - hook.y) / far * 2 * step
    end
    draw()
    return true
  end)
end

---@param use _Use
return function(use)
  use.pay()
  wielding.occupy(use, function() fire(use) end)
end

-- The hookshot flies straight ahead. Where it catches a post it pulls the leader over, and the party follows.
local REACH, SPEED = 112, 300

--- Draws the chain and its hook, that far out.
---@param canvas Canvas
---@param facing Direction
---@param length number
local function draw(canvas, facing, length)
  local dx, dy = wend.vector(facing)
  canvas:clear()
  for out = length - 6, 8, -6 do
    canvas:sprite({ sheet = "art/hook.json", animation = "chain" }, dx * out - 8, dy * out - 16)
  end
  canvas:sprite({ sheet = "art/hook.json", animation = "idle_" .. facing }, dx * length - 8, dy * length - 16)
end

--- Pays the chain out, or takes it in.
---@param canvas Canvas
---@param facing Direction
---@param from number
---@param to number
local function wind(canvas, facing, from, to)
  for length = from, to, (to > from and SPEED or -SPEED) / 60 do
    draw(canvas, facing, length)
    wend.wait()
  end
end

---@param hero Entity
local function fire(hero)
  local dx, dy = wend.vector(hero.facing)
  local filter = { floor = hero.floor, type = "hook_post" }
  local hit = wend.ray(hero.x, hero.y, hero.x + dx * REACH, hero.y + dy * REACH, filter)
  local length = hit and hero:distance_to { x = hit.x, y = hit.y } or REACH
  local canvas = wend.canvas { follow = hero }
  local _ <close> = setmetatable({}, { __close = function() canvas:close() end })

  wend.sound.play("sounds/hookshot.wav")
  wind(canvas, hero.facing, 0, length)
  if hit and hit.entity and length > 8 then
    hero:jump(dx * (length - 8), dy * (length - 8), { seconds = length / SPEED, height = 2 })
  end
  wind(canvas, hero.facing, length, 0)
  hero.state = "idle"
end

wend.party.leader.states.hookshot = { steers = false, lasts = false, animation = "use", on_enter = fire }

wend.on("press", function(hero, action)
  local is_free = (hero.state == "idle" or hero.state == "walk") and not hero.carried and not hero.jumping
  if action == "hook" and is_free and wend.inventory.count("hookshot") > 0 then hero.state = "hookshot" end
end)

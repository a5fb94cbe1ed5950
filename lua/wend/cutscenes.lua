-- Cutscenes: straight-line scripts during which the player only watches.

---@class Settings
---@field skip_action? string|false The action that skips a cutscene; "menu" by default.

local depth = 0

--- The tasks of the scenes that are playing.
---@type table<Handle, boolean>
local playing = {}

local function end_every_scene()
  for task in pairs(playing) do task:cancel() end
  playing = {}
end

wend.on("game_over", end_every_scene)

--- Runs a function as a task that outlives the area, and waits for it. Its error is logged, and then this gives false.
---@param scene function
---@return boolean
local function run_to_end(scene)
  local finished = false
  local ended = {}
  local task = wend.start(function()
    local _ <close> = setmetatable({}, { __close = function() wend.emit("_scene_end", ended) end })
    scene()
    finished = true
  end, { lasting = true })
  for other in pairs(playing) do playing[other] = other:active() or nil end
  if task:active() then
    playing[task] = true
    repeat until wend.wait_for("_scene_end") == ended
  end
  return finished
end

--- Skipping plays the rest unseen and at once, so a skipped scene leaves the game just as a watched one does.
---@return Handle
local function offer_skip()
  local skipped_ticks = 0
  return wend.system(function()
    local action = wend.settings.skip_action
    if action ~= false and wend.input.pressed(action or "menu") and not wend.paused then
      wend.dialogue.skipping = true
    end
    -- A question or a menu still waits for the player.
    wend.fast_forward = wend.dialogue.skipping and not wend.gui.top() and not wend.paused
    skipped_ticks = skipped_ticks + (wend.fast_forward and 1 or 0)
    if skipped_ticks == 5 * 60 * 60 then
      wend.log_error("a skipped cutscene was ended after five minutes of its time: what does it wait for?")
      end_every_scene()
    end
  end, { while_paused = true })
end

--- Plays a scene with the input locked, and waits for it. It survives a warp, and control comes back even after an
--- error. True where it ran to its end.
---@param scene function
---@param options? {skippable: boolean?}
---@return boolean
function wend.cutscene(scene, options)
  return run_to_end(function()
    local _ <close> = wend.input.lock()
    local _ <close> = depth == 0 and not (options and options.skippable == false) and offer_skip() or nil
    depth = depth + 1
    local _ <close> = setmetatable({}, {
      __close = function()
        depth = depth - 1
        if depth > 0 then return end
        wend.fast_forward, wend.dialogue.skipping = false, false
        wend.camera.follow()
        wend.camera.fade = 0
        wend.party.leader:stop()
      end,
    })
    scene()
  end)
end

--- Runs several functions at once, and waits until all have ended.
---@param ... function
function wend.together(...)
  local tasks, scripts, left = {}, { ... }, select("#", ...)
  local _ <close> = setmetatable({}, {
    __close = function()
      for _, task in ipairs(tasks) do task:cancel() end
    end,
  })
  local ending = setmetatable({}, {
    __close = function()
      left = left - 1
      if left == 0 then wend.emit("_together") end
    end,
  })
  for index = 1, left do
    tasks[index] = wend.start(function()
      local _ <close> = ending
      scripts[index]()
    end)
  end
  while left > 0 do wend.wait_for("_together") end
end

---@param to number
---@param seconds? number
local function fade(to, seconds)
  if seconds ~= 0 then wend.tween(wend.camera, { fade = to }, seconds or 0.5, "linear") end
  wend.camera.fade = to
end

--- Darkens the world to black, over half a second by default, and waits. Dialogue and menus stay lit.
---@param seconds? number
function wend.camera.fade_out(seconds) fade(1, seconds) end

--- Brings the world back from black, and waits.
---@param seconds? number
function wend.camera.fade_in(seconds) fade(0, seconds) end

--- Glides to an entity, which it then follows, or to a point; and waits. It takes a second by default.
---@param target Entity|Vector
---@param seconds? number
function wend.camera.pan(target, seconds)
  seconds = seconds or 1
  if type(target) == "table" then
    wend.camera.look_at(target.x, target.y, seconds)
  else
    wend.camera.follow(target --[[@as Entity]], seconds)
  end
  wend.wait(seconds)
end

-- Draws rain and snow. Each is a few sheets of specks that repeat, are drawn once, and slide over the map.
local weather = {}

local PERIOD = 160 -- A sheet repeats every so many of its pixels.
local MOST_REPEATS = 16 -- Either way.

local function drop(canvas, x, y, layer)
  for step = 0, layer.size - 1 do canvas:box(x - step, y + 3 * step, 1, 3, layer.color) end
end

local function flake(canvas, x, y, layer)
  canvas:box(x + 1, y + 1, layer.size, layer.size, "#20305030") -- So that it shows over snow.
  canvas:box(x, y, layer.size, layer.size, layer.color)
end

--- The light of each kind, and its sheets. Those move by `x` and `y` in each tick.
weather.kinds = {
  clear = { light = "#ffffff" },
  cloudy = { light = "#c8ccd8" },
  rain = {
    light = "#a8b4cc",
    { draw = drop, count = 26, size = 2, color = "#c8dcff70", x = -1, y = 3 },
    { draw = drop, count = 16, size = 3, color = "#dceaffa8", x = -1.5, y = 4.5 },
  },
  snow = {
    light = "#dce4f8",
    { draw = flake, count = 30, size = 1, color = "#ffffffd0", x = -0.1, y = 0.3, sway = 4 },
    { draw = flake, count = 14, size = 2, color = "#ffffffe8", x = -0.2, y = 0.45, sway = 7 },
    { draw = flake, count = 10, size = 2, color = "#ffffff", x = -0.05, y = 0.6, sway = 10 },
  },
}

local sheets = {}
local shown, shown_zoom

local function clear()
  for _, sheet in ipairs(sheets) do sheet.canvas:close() end
  sheets = {}
end

--- Its specks are placed by numbers of its own, so that weather never changes play.
local function make_sheet(layer, seed, scale, width, height)
  local canvas = wend.canvas({ world = true, order = -1, scale = scale })
  local function place()
    seed = (seed * 1103515245 + 12345) & 0x7fffffff
    return (seed >> 12) % PERIOD
  end
  local columns = math.min(math.ceil(width / scale / PERIOD) + 1, MOST_REPEATS)
  local rows = math.min(math.ceil(height / scale / PERIOD) + 1, MOST_REPEATS)
  for _ = 1, layer.count do
    local x, y = place(), place()
    for row = 0, rows do
      for column = 0, columns do layer.draw(canvas, x + column * PERIOD, y + row * PERIOD, layer) end
    end
  end
  return { canvas = canvas, layer = layer, scale = scale, width = width, height = height }
end

local function move()
  local camera, tick = wend.camera, wend.tick
  for index, sheet in ipairs(sheets) do
    local layer, scale = sheet.layer, sheet.scale
    local x = (tick * layer.x + (layer.sway or 0) * math.sin(tick / (30 + 9 * index))) * scale
    local y, period = tick * layer.y * scale, PERIOD * scale
    -- It begins up to a repeat and a half before the view does.
    local left, top = camera.x - (sheet.width + period) / 2, camera.y - (sheet.height + period) / 2
    sheet.canvas:move_to(left - (left - x) % period, top - (top - y) % period)
  end
end

--- Shows a kind in this area, in a light. `is_new_area` is for one whose canvases have yet to be made.
---@param name string
---@param light Color
---@param is_new_area? boolean
function weather.show(name, light, is_new_area)
  local zoom = wend.camera.zoom
  if is_new_area or name ~= shown or zoom ~= shown_zoom then
    clear()
    shown, shown_zoom = name, zoom
    local width, height = wend.view_size()
    local scale = math.max(1, math.min(math.floor(math.min(width / 320, height / 180) / zoom), 16))
    for index, layer in ipairs(weather.kinds[name]) do
      sheets[index] = make_sheet(layer, index * 7919, scale, width / zoom, height / zoom)
    end
  end
  for _, sheet in ipairs(sheets) do sheet.canvas:tint(light) end
  move()
end

--- To be called in each tick.
function weather.step()
  if sheets[1] then move() end
end

return weather

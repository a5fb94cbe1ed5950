-- The picture of a battle: the backdrop, the two sides on it, and what floats over them.
local Figure = require "wend.battle.figure"
local canvases = require "wend.battle.canvases"
local fitting = require "wend.gui.fitting"
local paint = require "wend.gui.paint"
local panels = require "wend.battle.panels"
local ticks = require "wend.ticks"

---@class Scene
---@field battle Battle
---@field figures table<Fighter, Figure>
---@field canvases Canvas[]
---@field curtain Canvas
---@field status Canvas
---@field bars Canvas
---@field gauges _Gauge[]
---@field line Canvas
---@field told? string What the line says.
---@field told_at integer
---@field active? Fighter Whose turn it is.
---@field is_asking? boolean A menu covers the enemies' names.
local Scene = {}
Scene.__index = Scene

-- Over the HUD and the log's ticker, and under every menu and conversation.
local ORDER, PANELS, FLOATING, CURTAIN = 510, 420, 450, 480

--- Two fifths of the way down the view, or higher where the windows are tall.
---@param battle Battle
---@return integer
local function horizon_of(battle)
  return math.min(select(2, wend.gui.size()) * 2 // 5, panels.layout(battle).left.y * 5 // 8)
end

--- A canvas that ends with the scene; by default, over the fighters and under what floats.
---@param order? integer
---@return Canvas
function Scene:canvas(order)
  local canvas = canvases.new(ORDER + (order or FLOATING - 1))
  table.insert(self.canvases, canvas)
  return canvas
end

function Scene:__close()
  for _, canvas in ipairs(self.canvases) do canvas:close() end
  self.curtain:close()
end

---@param battle Battle
---@return Scene
function Scene.new(battle)
  return setmetatable({ battle = battle, figures = {}, canvases = {}, curtain = canvases.new(ORDER + CURTAIN) }, Scene)
end

--- Shuts or opens black slats over the view, and waits.
---@param shuts boolean
function Scene:wipe(shuts)
  local width, height = wend.gui.size()
  ticks.count(1, 16, function(tick)
    local done = shuts and tick / 16 or 1 - tick / 16
    local covered = math.ceil((width + 1) * done)
    self.curtain:clear()
    for slat = 0, height // 10 do
      self.curtain:box(slat % 2 == 0 and 0 or width + 1 - covered, slat * 10, covered, 10, "#000000")
    end
  end)
end

--- Takes all but the curtain away.
function Scene:strike()
  for _, canvas in ipairs(self.canvases) do canvas:close() end
end

--- Stands a side in slanting files of up to three or four, in the field between the horizon and the windows.
---@param side Fighter[]
---@param sources (string|Entity)[]
---@param facing "left"|"right"
function Scene:line_up(side, sources, facing)
  local width, height = wend.gui.size()
  local top, bottom = horizon_of(self.battle) * 1.175, panels.layout(self.battle).left.y - 5
  local apart = math.min(width * 0.1125, height * 0.3)
  local back = facing == "left" and 1 or -1
  local depth = #side == 4 and (facing == "left" and 4 or 2) or #side > 6 and 4 or 3
  for index, fighter in ipairs(side) do
    local file, place = (index - 1) // depth, (index - 1) % depth
    local count = math.min(depth, #side - file * depth)
    local along = 0.55 + (place - (count - 1) / 2) * (count > 3 and 0.3 or count > 2 and 0.45 or 0.6)
    local x = width / 2 + back * (width * 0.22 + (along - 0.5 + file - (#side > depth and 0.4 or 0)) * apart)
    local at = { x = math.floor(x), y = math.floor(top + (bottom - top) * along), facing = facing }
    self.figures[fighter] = Figure.new(fighter, sources[index], at, function(y)
      return self:canvas(1 + math.max(y, 0) * (PANELS - 2) // height)
    end)
  end
end

--- Draws the backdrop, the fighters and the windows.
---@param members Entity[]
function Scene:build(members)
  local battle, backdrop = self.battle, self:canvas(0)
  local width, height = wend.gui.size()
  local horizon = horizon_of(battle)
  if battle.encounter.backdrop then
    -- Where the windows are tall it is moved up, so that the fighters still stand on its ground.
    local lift = math.max(height * 2 // 5 - horizon, 0)
    backdrop:box(0, 0, width + 1, height + 1, "#000000")
    backdrop:panel(battle.encounter.backdrop, 0, -lift, width, height, { border = 0 })
  else
    for band, color in ipairs { "#1a1c38", "#262a4c", "#363a62", "#4a4e76", "#3c5a52", "#456658", "#4e7260" } do
      backdrop:box(0, (band - 1) * horizon // 4, width + 1, height + 1, color)
    end
  end
  self:line_up(battle.party, members, "left")
  self:line_up(battle.enemies, battle.encounter.enemies, "right")
  self.status, self.bars, self.line = self:canvas(PANELS), self:canvas(PANELS), self:canvas(PANELS)
  self:refresh()
end

function Scene:refresh()
  self.gauges = panels.status(self.status, self.battle, self.active, self.is_asking)
  self:refresh_gauges()
  self:tell(self.told)
end

function Scene:refresh_gauges() panels.gauges(self.bars, self.gauges) end

---@param text? string
function Scene:tell(text)
  if text ~= self.told then self.told, self.told_at = text, wend.tick end
  panels.message(self.line, text, panels.layout(self.battle).left.y, self.told_at)
end

---@param name string
function Scene:sound(name)
  local file = self.battle.encounter.sounds[name]
  if file then wend.sound.play(file) end
end

--- Has a number or a word bounce over a fighter. `tier` lifts it over earlier ones.
---@param fighter Fighter
---@param text string
---@param color string
---@param tier integer
function Scene:float(fighter, text, color, tier)
  local figure, canvas = self.figures[fighter], self:canvas(FLOATING)
  text = wend.text.escape(text)
  local measure = paint.measure(text)
  local x = math.max(1 - figure.x, math.min(-measure.width // 2, wend.gui.size() - 1 - figure.x - measure.width))
  local y, rise = -measure.line_height, tier * (fitting.line() - 1)
  local rest = math.max(figure.y - figure.height * 0.5, 10 + 2 * measure.line_height) - rise
  for offset = 0, 8 do
    canvas:text(text, x + offset % 3 - 1, y + offset // 3 - 1, { font = wend.gui.theme().font, color = "#100818" })
  end
  canvas:text(text, x, y, { font = wend.gui.theme().font, color = paint.color(color) })
  wend.start(function()
    local _ <close> = canvas
    ticks.count(0, 44, function(tick)
      local bounce = tick < 14 and tick * (14 - tick) / 5 or tick < 22 and (tick - 14) * (22 - tick) / 6 or 0
      canvases.move(canvas, figure.x, rest - bounce)
    end)
  end)
end

--- Plays an animation once over a fighter.
---@param fighter Fighter
---@param picture Picture
function Scene:flourish(fighter, picture)
  local figure, canvas = self.figures[fighter], self:canvas()
  wend.start(function()
    local _ <close> = canvas
    local sheet = wend.sheet(picture)
    canvas:sprite(picture, figure.x - sheet.width // 2, figure.y - figure.height // 2 - sheet.height // 2)
    wend.wait(sheet.animations[picture.animation] or 0.4)
  end)
end

--- Points at some fighters until the canvas is removed.
---@param canvas Canvas
---@param fighters Fighter[]
function Scene:point_at(canvas, fighters)
  canvas:clear()
  for _, fighter in ipairs(fighters) do
    local figure = self.figures[fighter]
    local x, y = figure.x, figure.y - figure.height - 7
    for row = -1, 5 do canvas:box(x - 5 + math.max(row, 0), y + row, 11 - 2 * math.max(row, 0), 1, "#100818") end
    for row = 0, 4 do canvas:box(x - 4 + row, y + row, 9 - 2 * row, 1, paint.color("accent")) end
  end
end

return Scene

-- The scenes of bench/scenes/tiles: `love FOLDER SCENE FRAMES`. bench/run writes field.lua and tiles.png beside a copy.
-- luacheck: globals love

local side, kinds, chunk_side = 200, 32, 20
local layers = require "field"
local image = love.graphics.newImage("tiles.png")
image:setFilter("nearest")

local quads = {}
for tile = 0, 2 * kinds - 1 do
  quads[tile + 1] = love.graphics.newQuad(tile % kinds * 16, math.floor(tile / kinds) * 16, 16, 16, image)
end

local chunks = {}

--- A static batch of all the layers in one square of the map, made when it is first seen.
---@param column integer
---@param row integer
---@return userdata
local function chunk_at(column, row)
  local key = row * side + column
  if not chunks[key] then
    chunks[key] = love.graphics.newSpriteBatch(image, #layers * chunk_side * chunk_side, "static")
    for _, gids in ipairs(layers) do
      for y = row * chunk_side, (row + 1) * chunk_side - 1 do
        for x = column * chunk_side, (column + 1) * chunk_side - 1 do
          chunks[key]:add(quads[gids[y * side + x + 1]], x * 16, y * 16)
        end
      end
    end
  end
  return chunks[key]
end

--- The first and last chunk in view along one axis.
---@param centre number
---@param length number
---@return integer, integer
local function chunks_in(centre, length)
  local first, last = (centre - length / 2) / 16 / chunk_side, (centre + length / 2) / 16 / chunk_side
  return math.max(0, math.floor(first)), math.min(side / chunk_side, math.ceil(last)) - 1
end

---@param centre number
---@param zoom number
local function draw_map(centre, zoom)
  local left, right = chunks_in(centre, 640 / zoom)
  local top, bottom = chunks_in(centre, 480 / zoom)
  for row = top, bottom do
    for column = left, right do love.graphics.draw(chunk_at(column, row)) end
  end
end

--- They are not sorted by their feet, as Wend's are.
---@param batch table
---@param seconds number
local function draw_sprites(batch, seconds)
  batch:clear()
  for index = 0, 9999 do
    local x = 692 + index * 37 % 600 + (57 + index % 7) * seconds
    local y = 772 + index * 53 % 439 + (58 + index % 5) * seconds
    batch:add(quads[kinds + 1 + index % kinds], x, y)
  end
  love.graphics.draw(batch)
end

---@return fun(): integer?
function love.run()
  local scene, frames, frame = arg[2], tonumber(arg[3]), 0
  local zoom = scene == "far" and 0.1 or 1
  local sprites = scene == "sprites" and love.graphics.newSpriteBatch(image, 10000, "stream")
  return function()
    love.event.pump()
    frame = frame + 1
    local centre = scene == "far" and 1600 or 1000 + frame
    love.graphics.origin()
    love.graphics.clear(0, 0, 0)
    love.graphics.translate(320, 240)
    love.graphics.scale(zoom)
    love.graphics.translate(-centre, -centre)
    draw_map(centre, zoom)
    if sprites then draw_sprites(sprites, frame / 60) end
    love.graphics.present()
    if frame < frames then return nil end
    print("done")
    return 0
  end
end

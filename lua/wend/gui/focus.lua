-- Carries the player's input to the widgets of the top screen.
local paint = require "wend.gui.paint"
local widgets = require "wend.gui.widget"

local focus = {}

local first_repeat, next_repeat = 20, 5 -- Ticks.
local actions = { "confirm", "cancel", "menu", "use", "attack", "up", "down", "left", "right" }
local steps = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }

local held, held_since
local pointer = {}

--- Forgets what was held and where the pointer was, so that neither acts on a screen that has just come up.
function focus.reset()
  held = nil
  pointer.x, pointer.y, pointer.down = wend.input.pointer()
end

--- This tick's action, and whether it is only a held direction repeating.
local function next_action()
  for _, action in ipairs(actions) do
    if wend.input.pressed(action) then
      held, held_since = steps[action] and action, wend.tick
      return action, false
    end
  end
  held = held and wend.input.held(held) and held
  local late = held and wend.tick - held_since - first_repeat
  return late and late >= 0 and late % next_repeat == 0 and held or nil, true
end

local function gap_between(from, to, start, size)
  return math.max(to[start] - from[start] - from[size], from[start] - to[start] - to[size])
end

--- The nearest widget that lies wholly in a direction. One that is off to the side counts as further.
local function widget_toward(screen, step)
  local from, nearest, least = screen.focused.box, nil, math.huge
  for _, widget in ipairs(screen._focusable) do
    local to = widget.box
    local ahead, aside = gap_between(from, to, "x", "width"), gap_between(from, to, "y", "height")
    if step[1] == 0 then ahead, aside = aside, ahead end
    local distance = ahead + 4 * math.max(aside, 0)
    if ahead >= 0 and (to.x - from.x) * step[1] + (to.y - from.y) * step[2] > 0 and distance < least then
      nearest, least = widget, distance
    end
  end
  return nearest
end

local function act(screen, action, repeats)
  local options, widget = screen._options, screen.focused
  if options.on_action and options.on_action(action, screen) then return end
  if action == "cancel" or action == "menu" then
    if options.cancellable == false then return end
    paint.sound("cancel")
    if screen._waiters > 0 or wend._owner_of(screen._activity) then return screen:finish() end
    return screen:close() -- No script is left to do so.
  end
  if not widget or not (steps[action] or action == "confirm") or widget._kind.act(widget, action, false) then return end
  local other = steps[action] and widget_toward(screen, steps[action])
  if other then
    paint.sound("move")
    screen:focus(other)
    widgets.call(other.on_select, other.selected, other)
  elseif not repeats then -- A held key stops at a list's end.
    widget._kind.act(widget, action, true)
  end
end

local function point(screen, x, y, clicked, wheel)
  local on_action = screen._options.on_action
  if on_action and clicked and on_action("click", screen) then return end
  if on_action and wheel ~= 0 and on_action(wheel > 0 and "wheel_up" or "wheel_down", screen) then return end
  local scale = wend.gui.theme().scale
  x, y = x // scale, y // scale
  for index = #screen._focusable, 1, -1 do
    local widget = screen._focusable[index]
    local box = widget.box
    if x >= box.x and y >= box.y and x < box.x + box.width and y < box.y + box.height then
      if widget ~= screen.focused then
        screen:focus(widget)
        widgets.call(widget.on_select, widget.selected, widget)
      end
      return widget._kind.point and widget._kind.point(widget, x, y, clicked, wheel)
    end
  end
end

--- Carries out at most one action or click, so that no press acts twice.
function focus.take_input(screen)
  local x, y, down = wend.input.pointer()
  local moved, clicked = x ~= pointer.x or y ~= pointer.y, down and not pointer.down
  pointer.x, pointer.y, pointer.down = x, y, down
  if screen._field and wend.input.typed ~= "" then
    screen:focus(screen._field)
    screen._field:type(wend.input.typed)
  end
  local action, repeats = next_action()
  if action then
    wend.input.consume()
    act(screen, action, repeats)
  elseif x and (moved or clicked or wend.input.wheel ~= 0) then
    point(screen, x, y, clicked, wend.input.wheel)
  end
end

return focus

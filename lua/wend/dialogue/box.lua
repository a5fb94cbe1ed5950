-- The box that a conversation is shown in. A game can replace this module and keep `wend.say` and `wend.ask`.
local Typewriter = require "wend.dialogue.typewriter"
local paint = require "wend.gui.paint"

local box = {}

local margin, widest, portrait_gap, arrow_room, ticks_between_sounds = 4, 400, 6, 8, 4

--- Whether a box of that height at the bottom would cover the leader.
local function hides_leader(height)
  local leader, camera = wend.party.leader, wend.camera
  if not leader then return false end
  local view_width, view_height = wend.view_size()
  local x, y = (leader.x - camera.x) * camera.zoom, (leader.y - camera.y) * camera.zoom
  local below = view_height / 2 - y
  local is_in_view = math.abs(x) < view_width / 2 and below > -16
  return is_in_view and y > 0 and below < (height + 2 * margin) * wend.gui.theme().scale
end

--- Bobs in the corner while the box waits for the player.
local function draw_arrow(canvas, area, lowered)
  for row = 0, 2 do
    local x, y = area.x + area.width - 5 + row, area.y + area.height - 4 + row + (lowered and 1 or 0)
    canvas:box(x, y, 5 - 2 * row, 1, paint.color("accent"))
  end
end

--- The panel with the portrait, the name and the words; the widget of the words; and their typewriter.
local function make_panel(speech, options, shows_arrow)
  local gui, theme = wend.gui, wend.gui.theme()
  local width = math.min(gui.size() - 2 * margin, widest)
  local portrait_room = options.portrait and wend.picture_size(options.portrait) + portrait_gap or 0
  local text_width = math.max(width - 2 * theme.padding - portrait_room - arrow_room, 1)
  local measure = paint.measure(speech.text, nil, text_width)
  local lines = math.max(options.lines or (measure.line_height <= 14 and 3 or 2), 1)
  local typewriter = Typewriter.new(measure, lines, options.speed or theme.text_speed)
  local words = gui.drawing({
    width = text_width + arrow_room, height = lines * measure.line_height,
    draw = function(canvas, area)
      local first_line, letters = typewriter:shown()
      local style = paint.style({ width = text_width, first_line = first_line, lines = lines, letters = letters })
      canvas:text(speech.text, area.x, area.y, style)
      if shows_arrow(typewriter) then draw_arrow(canvas, area, wend.tick // 20 % 2 == 0) end
    end,
  })
  local panel = gui.panel({
    width = width,
    gui.row({
      gap = portrait_gap,
      gui.image({ picture = options.portrait, visible = options.portrait ~= nil }),
      gui.column({ gap = 1, gui.label({ text = speech.name, color = "accent", visible = speech.name ~= nil }), words }),
    }),
  })
  return panel, words, typewriter
end

--- Opens the box. Its `wait` ends once the text is read, or for a question with the index of the answer.
---@param speech Speech
---@param options SayOptions|AskOptions
---@return Screen
function box.open(speech, options)
  if options.anchor and options.anchor ~= "top" and options.anchor ~= "bottom" then
    error(('anchor must be "top" or "bottom", got "%s"'):format(options.anchor))
  end
  local gui = wend.gui
  local function is_asking(typewriter)
    return speech.choices and typewriter:is_last_page() and typewriter:is_page_complete() or false
  end
  local panel, words, typewriter = make_panel(speech, options, function(typewriter)
    return typewriter:is_page_complete() and not is_asking(typewriter)
  end)
  local choices = gui.panel({
    visible = is_asking(typewriter), gui.list({ items = speech.choices, selected = options.selected }),
  })
  local root = gui.column({ anchor = "bottom", margin = margin, align = "end", gap = 1, choices, panel })
  local sound, opened, sounded = options.sound or gui.theme().sounds.text, wend.tick, -ticks_between_sounds

  local function place()
    local on_top = options.anchor == "top" or not options.anchor and hides_leader(panel.box.height)
    root:set(on_top and { anchor = "top", panel, choices } or { anchor = "bottom", choices, panel })
  end

  local function refresh()
    choices:set({ visible = is_asking(typewriter) })
    words:set()
  end

  local function on_action(action, screen)
    if is_asking(typewriter) then
      if action == "cancel" and options.cancel then
        paint.sound("cancel")
        screen:finish(options.cancel)
      end
      return false
    end
    if action ~= "confirm" and action ~= "cancel" and action ~= "click" then return false end
    if not typewriter:is_page_complete() then
      typewriter:complete()
    elseif typewriter:is_last_page() then
      screen:finish()
    else
      typewriter:turn_page()
    end
    refresh()
    return true
  end

  local function on_update(screen)
    if wend._is_skipped and not speech.choices then return screen:finish() end
    if wend.tick == opened + 1 then place() end -- On entering an area the camera settles only now.
    if typewriter:tick() then
      refresh()
      if sound and wend.tick - sounded >= ticks_between_sounds then
        sounded = wend.tick
        wend.sound.play(sound)
      end
    elseif wend.tick % 20 == 0 then
      refresh()
    end
  end

  local screen = gui.open(root, {
    pause = options.pause, cancellable = false, on_action = on_action, on_update = on_update,
  })
  place()
  return screen
end

return box

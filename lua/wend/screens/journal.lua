-- The screen of the quests that were begun.
local parts = require "wend.screens.item_parts"

--- Those that are active come first, and the newest first among each kind.
local function quest_rows()
  local rows, quests = {}, wend.quests.list()
  for _, finished in ipairs({ false, true }) do
    for index = #quests, 1, -1 do
      local quest = quests[index]
      if quest.finished == finished then
        rows[#rows + 1] = { text = quest.title, color = finished and "dim" or nil, quest = quest }
      end
    end
  end
  return rows
end

local function paragraphs_of(quest)
  local paragraphs = {}
  local function add(text, color, mark)
    if text ~= "" then paragraphs[#paragraphs + 1] = { text = (mark or "") .. text, color = color } end
  end
  add(quest.title, "accent")
  add(quest.description)
  -- What is to be done now comes before what is past, so that it needs no scrolling.
  if quest.finished then add(wend.translate("Finished"), "good") else add(quest.text, "good", "• ") end
  for index = #quest.done, 1, -1 do add(quest.done[index], "dim", "• ") end
  return paragraphs
end

--- Shows the journal until the player closes it.
function wend.quests.open()
  local gui, rows = wend.gui, quest_rows()
  local page = gui.page({ width = "fill", height = "fill", gap = 3, visible = #rows > 0 })
  local function describe(index)
    page:set({ paragraphs = rows[index] and paragraphs_of(rows[index].quest) or {} })
  end
  local list = gui.list({
    items = rows, width = #rows > 0 and math.min(gui.size(), 300) * 2 // 5 or "fill", height = "fill",
    empty = wend.translate("No quests yet."), on_select = describe, on_choose = function() end,
  })
  describe(1)
  local window = parts.window(wend.translate("Journal"), { gui.row({ height = "fill", gap = 6, list, page }) })
  gui.show(window, { pause = true, dim = true })
end

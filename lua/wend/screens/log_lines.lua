-- How the log's lines are shown, on its screen and in the ticker.
local log_lines = {}

local longest = 2000 -- Bytes.

log_lines.colors = { debug = "dim", print = "good", story = "text", warning = "accent", error = "bad" }

--- Only a story line may have tags.
---@param line LogLine
---@return {text: string, color: string}
function log_lines.paragraph(line)
  local text = #line.text > longest and line.text:sub(1, utf8.offset(line.text, 0, longest) - 1) .. "…" or line.text
  return { text = line.level == "story" and text or wend.text.escape(text), color = log_lines.colors[line.level] }
end

return log_lines

-- Warns of what looks like a tag and is none. It is shown as it is, which is seldom what was meant.
local tags = {}

local warned = {}

---@param kind string
---@param name string
---@param known string[]
---@param advice string
local function complain(kind, name, known, advice)
  if warned[kind .. name] then return end
  warned[kind .. name] = true
  local nearest = wend.suggest(name, known)
  warn(('no %s "%s"; %s'):format(kind, name, nearest and ('did you mean "%s"?'):format(nearest) or advice))
end

---@param color string
local function check_color(color)
  local colors, names = wend.gui.theme().colors, {}
  if colors[color] or color:find("^#%x%x%x%x%x%x$") or color:find("^#%x%x%x%x%x%x%x%x$") then return end
  for name in pairs(colors) do names[#names + 1] = name end
  complain("colour", color, names, 'use "#rrggbb", or a name from the theme\'s colors')
end

---@param text any
function tags.check(text)
  if type(text) ~= "string" or not text:find("{", 1, true) then return end
  for mark, tag, rest in text:gsub("{{", " "):gmatch("(%%?){(/?%a+)([^{}]*)}") do
    local value = rest:match("^=(.*)")
    if mark == "" and tag == "color" then
      check_color(value or rest)
    elseif mark == "" and tag == "pause" and not (value and value:find("^%d*%.?%d*$") and value:find("%d")) then
      complain("tag", tag .. rest, {}, "give its seconds, as in {pause=0.5}")
    elseif mark == "" and tag ~= "pause" and tag ~= "/color" and (value or rest == "") then
      complain("tag", tag, { "color", "/color", "pause" }, "write {{ for a brace")
    end
  end
end

return tags

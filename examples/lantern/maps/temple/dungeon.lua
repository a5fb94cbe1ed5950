local story = require "scripts.story"

return {
  on_item_added = function(item)
    if item ~= "hookshot" then return end
    wend.wait() -- The chest speaks first.
    wend.say("Face a post and press {color=accent}%{hook}{/color} to be pulled across.", { values = story.keys() })
  end,
}

-- Pip gives the side quest, and its reward.
local cast = require "scripts.cast"
local story = require "scripts.story"

---@param cat Entity
local function reunite(cat)
  wend.say("BISCUIT! You smell awful! I love you!", cast.pip)
  wend.party.remove(cat)
  wend.say("Here, have Grandpa's cutlass. I'm not allowed it anyway.", cast.pip)
  story.give("cutlass")
  wend.inventory.equip(wend.party.leader, "cutlass")
  wend.quests.finish("cat")
end

---@type Prefab
return {
  extends = "friendly",
  sprite = { sheet = "art/child.json", shadow = 10 },
  speed = 70,
  ai = { calm = "wander", roam = 24 },
  on_interact = function()
    local cat = wend.find("cat")
    if wend.quests.status("cat") == "finished" then
      wend.say("Biscuit says thank you. She says it very quietly.", cast.pip)
    elseif cat and wend.party.has(cat) then
      reunite(cat)
    elseif wend.quests.status("cat") == "active" then
      wend.say("She's small and fluffy and she doesn't answer to Biscuit.", cast.pip)
    elseif wend.ask("The moth scared my cat away! Will you find her?", { "Of course.", "Later." }, cast.pip) == 1 then
      wend.say("She likes the {color=place}shore{/color}. Things wash up there, and she rolls in them.", cast.pip)
      wend.quests.start("cat")
    end
  end,
}

-- Clementine is an enemy who guards the bridge. Beaten in a turn-based battle, she joins the party.
local cast = require "scripts.cast"
local story = require "scripts.story"

---@type Prefab
return {
  extends = "enemy",
  display_name = "Clementine",
  sprite = { sheet = "art/slime_friend.json", shadow = 14 },
  speed = 100,
  battle = "toll",
  combat = {
    health = 12, mana = 2, attack = 1, agility = 7, experience = 10, money = 5,
    growth = { health = 3, mana = 1, attack = 0.5 },
    weapon = "bump", skills = { "squash" },
  },
  ai = { sight = 72, rest = 1.4, skills = {} },

  on_alert = function(self)
    if wend.party.has(self) or self.has_spoken then return end
    self.has_spoken = true
    wend.say("Halt! This is a toll bridge. The toll is one million coins.", cast.clementine)
    wend.ask("Well?", { "I'm a bit short.", "Since when?" }, cast.clementine)
    wend.say("No excuses! Prepare to be wobbled!", cast.clementine)
  end,

  on_fought = function(self, outcome)
    if outcome ~= "won" then return end
    story.recruit(self)
    wend.wait_for("battle_ended")
    wend.say("Oof. Nobody ever stayed for a whole fight before. They just use the other bridge.", cast.clementine)
    wend.say("I'm coming with you. You still owe me a million.", cast.clementine)
  end,

  on_interact = function(self)
    if wend.party.has(self) then wend.say("I am not following you. I am guarding my investment.", cast.clementine) end
  end,
}

return {
  extends = "friendly",
  sprite = { sheet = "art/gardener.json", shadow = 12 },
  display_name = "Gardener",
  on_interact = function(self)
    local gardener = { name = self.display_name }
    if wend.ask("A fine day! Are you looking for something?", { "Treasure", "Just walking" }, gardener) == 1 then
      wend.say("Try my house. The gate opens while something {color=accent}heavy{/color} is on the plate.", gardener)
    else
      wend.say("Mind the cat.", gardener)
    end
  end,
}

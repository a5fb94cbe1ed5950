wend.test("the bag says what it has room for", function(t)
  local hero = wend.party.leader
  wend.inventory.equip(hero, "cap")
  t:equal({ wend.inventory.room("cap"), wend.inventory.can_unequip(hero, "head") }, { 1, true })
  wend.inventory.add("cap")
  t:equal({ wend.inventory.room("cap"), wend.inventory.can_unequip(hero, "head") }, { 0, false })
end)

wend.test("a body knows what is round it", function(t)
  local hero = wend.party.leader
  local key = wend.spawn("item", { x = hero.x, y = hero.y })
  local touched
  wend.system(function(member) touched = member end, { party = true, touching = "item" })
  t:wait(0.1)
  t:equal({ hero:overlapping("item")[1] == key, hero:can_reach(key), touched == hero }, { true, true, true })
  t:equal(hero:place_to_stand(hero.x, hero.y), { x = hero.x, y = hero.y })
  t:equal(wend.settings.grounds.bar.counter, true)
end)

wend.test("a listener hears one entity", function(t)
  local heard, pot = 0, wend.find("pot")
  pot:on("tap", function() heard = heard + 1 end)
  pot:send("tap")
  wend.party.leader:send("tap")
  t:equal(heard, 1)
end)

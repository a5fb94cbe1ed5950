wend.on("press", function(_, action)
  if action == "dash" then wend.save("kept") end
  if action == "attack" then wend.inventory.use("horn") end
end)

-- What the saves in ../saves must still hold.
if wend.loaded == "kept" or wend.loaded == "older" then
  wend.wait()
  local hero, mate = table.unpack(wend.party.members)
  assert(wend.saved.migrated_from == (wend.loaded == "older" and 1 or nil) and wend.saved.day == 1)
  assert(hero.speed == 60 and hero.combat.health == 11 and hero.combo == 0 and hero.friend == mate)
  assert(hero.carried.name == "pot" and wend.fighter(mate).level == 2 and wend.inventory.equipped(mate).head == "cap")
  assert(wend.find("gate").state == "open" and wend.find("key").x == 90 and wend.find("ogre") and not wend.find("bell"))
  assert(wend.inventory.money() == 12 and wend.inventory.count("horn") == 0 and wend.effects.darkness == "#8080a0")
  wend.emit("count", function(rings) assert(rings == 1) end)
  if wend.loaded == "kept" then
    wend.on("rewound", function()
      assert(wend.inventory.count("horn") == 1)
      print("the save is whole")
    end)
    wend.try_again()
  else
    print("the save is whole")
  end
end

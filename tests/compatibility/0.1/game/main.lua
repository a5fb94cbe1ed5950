wend.on("press", function(_, action)
  if action == "dash" then wend.save("kept") end
end)

-- What the saves in ../saves must still hold.
if wend.loaded == "kept" or wend.loaded == "older" then
  local hero, saved = wend.party.leader, wend.saved
  assert(saved.migrated_from == (wend.loaded == "older" and 1 or nil))
  assert(wend.area.map == "maps/field.tmx" and wend.play_time > 1)
  assert(saved.bells[2] == 2.5 and saved.bells[3] == "three" and saved.bells[true] == math.huge)
  assert(wend.party.members[2].name == "mate" and wend.fighter(hero).experience == 4)
  assert(wend.inventory.count("tea") == 2 and wend.inventory.money() == 37)
  assert(wend.inventory.equipped(hero).hand == "staff" and wend.quests.stage("cat") == 2)
  assert(wend.area.ground(8, 24) == "mud" and not wend.area.layer("fence"))
  assert(not wend.find("coin") and wend.find("hoard").state == "open")
  print("the save is whole")
end

local saved = wend.saved

wend.on("press", function(hero, action)
  local members = wend.party.members
  if action == "keep" and wend.can_save then
    wend.save("own")
  elseif action == "recall" and wend.saves()[1] and math.random(3) == 1 then
    wend.load(wend.saves()[1].slot)
  elseif action == "fall" and math.random(3) == 1 then
    wend.fighter(members[math.random(#members)]).health = 0
  elseif action == "dress" then
    local member = members[math.random(#members)]
    if not wend.inventory.unequip(member, "head") then wend.inventory.equip(member, "cap") end
    wend.fighter(member):inflict("sore")
  elseif action == "drink" and hero.speed > 30 then
    wend.inventory.use("tea")
  elseif action == "lead" and not hero.carried then
    wend.party.leader = members[#members]
  end
end)

-- Whoever is left behind is counted as they are then.
saved.caps = saved.caps or {}
wend.on("equipment_changed", function(member, _, item) saved.caps[member.save_id] = item and true end)
wend.on("leave", function() saved.summoned = 0 end)

local function everything() return wend.in_box(0, 0, wend.area.width, wend.area.height) end

local laws = {}

laws["2: an entity is there twice"] = function()
  local seen = {}
  for _, each in ipairs(everything()) do
    for _, key in ipairs { each.save_id, each.tag } do
      if seen[key] then return false end
      seen[key] = true
    end
  end
  return true
end

laws["2: gear has changed hands"] = function()
  local caps = wend.inventory.count("cap")
  for _ in pairs(saved.caps) do caps = caps + 1 end
  for _, each in ipairs(everything()) do
    if (wend.inventory.equipped(each).head ~= nil) ~= (saved.caps[each.save_id] ~= nil) then return false end
  end
  return caps == 2
end

laws["3: a scene is half done"] = function()
  return saved.begun == saved.done and wend.inventory.money() + 10 * wend.inventory.count("gem") == 100
end

laws["3: a horn was spent on nothing"] = function()
  local ogres = 0
  for _, each in ipairs(everything()) do
    if each:is("ogre") and wend.fighter(each).health > 0 then ogres = ogres + 1 end
  end
  return ogres == saved.summoned and saved.horns + wend.inventory.count("horn") == 2
end

-- A horn is spent for good by a fight that is won or walked away from, but never by one that is lost.
local horns_before_defeat
wend.on("game_over", function() horns_before_defeat = saved.summoned > 0 and saved.horns end)
wend.on("enter", function()
  if wend.fighter(wend.party.leader).health == 0 then return end -- A scene has warped the fallen party.
  local is_kept = horns_before_defeat and saved.horns >= horns_before_defeat
  if is_kept then wend.log_error("law 3: a lost fight kept its horn") end
  horns_before_defeat = nil
end)

local broken_for = {}
wend.system(function()
  if wend.tick % 10 ~= 0 then return end
  for law, holds in pairs(laws) do
    broken_for[law] = wend.can_save and not holds() and (broken_for[law] or 0) + 1 or 0
    if broken_for[law] == 4 then wend.log_error("law " .. law) end
  end
end)

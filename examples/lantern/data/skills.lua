-- Two points of health are one heart.

---@param name string
---@return {sheet: File, animation: string}
local function effect(name)
  return { sheet = "art/effects.json", animation = name }
end

---@type table<string, Skill>
return {
  -- Wren's
  sword = { name = "Slash", frames = { 2, 3 }, reach = 16, width = 26, sound = "sounds/sword.wav" },
  flare = {
    name = "Flare", description = "Lantern light on every foe. Ghosts hate it.", cost = 2, target = "enemies",
    power = 2, stat = "magic", element = "light", animation = "use", flourish = effect "sparkle",
    sound = "sounds/spell.wav",
  },
  whirl = {
    name = "Whirl", description = "One heavy cut.", cost = 2, power = 4, critical = 0.2, flourish = effect "spark",
    sound = "sounds/sword.wav",
  },

  -- Sable's
  bolt = { name = "Bolt", stat = "magic", projectile = "magic_bolt", knockback = 6, sound = "sounds/spell.wav" },
  fire = {
    name = "Fire", description = "Scorches one foe, whatever its armour.", cost = 3, power = 4, stat = "magic",
    against = false, element = "fire", projectile = "fireball", sound = "sounds/spell.wav",
  },
  mend = {
    name = "Mend", description = "Heals one friend.", cost = 3, heals = 4, stat = "magic", cooldown = 6,
    flourish = effect "sparkle", sound = "sounds/heart.wav",
  },

  -- Clementine's
  bump = { name = "Bump", reach = 10, sound = "sounds/jump.wav" },
  squash = {
    name = "Squash", description = "A belly flop that may daze.", cost = 2, power = 1, inflicts = { dazed = 0.5 },
    flourish = effect "splash", sound = "sounds/splash.wav",
  },

  -- The enemies'
  arrow = { name = "Arrow", projectile = "arrow", sound = "sounds/arrow.wav" },
  chill = { name = "Chill", cost = 2, power = 1, inflicts = { chilled = 0.6 }, flourish = effect "sparkle" },
  embers = { name = "Embers", power = -1, element = "fire", projectile = "ember", count = 3, spread = 28 },
  wildfire = { name = "Wildfire", power = -1, element = "fire", projectile = "ember", count = 10, spread = 36 },
}

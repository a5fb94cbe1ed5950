-- The boss goes for whoever has the lantern. Every attack is announced, and each dive ends in a rest.

---@param self Entity
---@param skill string
local function spit(self, skill)
  self.sprite.animation = "attack"
  wend.wait(0.5)
  wend.sound.play("sounds/spell.wav")
  self:shoot(skill, wend.party.leader)
  wend.wait(0.4)
  self.sprite.animation = nil
  wend.wait(0.6)
end

--- Shivers, and then dives at where the leader stood when it began to.
---@param self Entity
local function dive(self)
  local x, y = wend.party.leader.x, wend.party.leader.y
  for shiver = 1, 10 do
    self.sprite.flash = shiver % 2 * 0.6
    wend.wait(0.07)
  end
  wend.sound.play("sounds/throw.wav")
  self.combat.contact = true
  -- It is too big to come right up to someone who hugs a wall.
  for _, within in ipairs { 4, 14 } do
    if self:walk_to(x, y, { speed = self.speed * 2.5, within = within }) then break end
  end
  self.combat.contact = false
  wend.effects.shake(2, 0.2)
  wend.effects.particles { x = self.x, y = self.y, count = 16, color = { "#eb96c8", "#f4e0a8" } }
end

--- Rests for a while, and flutters off to somewhere near the middle of the lair.
---@param self Entity
---@param seconds number
local function recover(self, seconds)
  self.sprite.animation = "hurt"
  wend.wait(seconds)
  self.sprite.animation = nil
  local middle = assert(wend.area.object("middle"))
  self:walk_to(middle.x + math.random(-64, 64), middle.y + math.random(-24, 24), { within = 8 })
end

---@type Prefab
return {
  extends = "enemy",
  sprite = { sheet = "art/moth.json", shadow = 36 },
  collider = { x = -14, y = -12, width = 28, height = 16, solid = false },
  light = { radius = 64, color = "#eb96c8", shadows = false },
  flying = true,
  persistent = true,
  speed = 64,
  display_name = "Moth",
  combat = {
    health = 240, attack = 4, steady = true, recovery = 0.25, takes = { dazed = 0 },
  },
  ai = {
    sight = 400,
    alert = function(self)
      dive(self)
      recover(self, 1.6)
      spit(self, "embers")
    end,
    phases = {
      {
        below = 0.6, speed = 76,
        alert = function(self)
          spit(self, "wildfire")
          dive(self)
          recover(self, 1.4)
        end,
      },
      {
        below = 0.25, speed = 88,
        alert = function(self)
          spit(self, "wildfire")
          dive(self)
          dive(self)
          recover(self, 1.4)
        end,
      },
    },
  },

  on_phase = function(self)
    self.combat.contact = false
    self.sprite = { sheet = "art/moth_ablaze.json", flash = 0 }
    self.light = { radius = 110, color = "#ffb060", flicker = 0.2 }
    wend.sound.play("sounds/roar.wav")
    wend.effects.flash("#ef7d3aa0", 0.4)
    wend.effects.shake(4, 0.6)
    wend.spawn("heart", { x = self.x, y = self.y })
  end,

  on_die = function(self)
    self.sprite.animation = nil
    wend.sound.play("sounds/roar.wav")
    wend.effects.flash("#f9f5ea", 0.8)
    wend.effects.particles { x = self.x, y = self.y - 24, count = 90, color = { "#fff29a", "#ffc640", "#ef7d3a" } }
  end,
}

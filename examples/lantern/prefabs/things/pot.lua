-- Lift it and throw it, or hit it. There may be something inside.

---@param self Entity
local function smash(self)
  if self.state ~= "idle" or self.ground == "pit" then return end
  self.state = "broken"
  self:disable("collider")
  wend.sound.play("sounds/pot_break.wav")
  local prize = ({ "coin", "coin", "heart" })[math.random(5)]
  if prize then wend.spawn(prize, { x = self.x, y = self.y, floor = self.floor }) end
end

return {
  extends = "rigid_body",
  sprite = { sheet = "art/pot.json" },
  collider = { width = 12, height = 12 },
  pushable = false,
  liftable = true,
  combat = { thrown = 4 },
  states = { broken = { animation = "break", on_animation_end = wend.Entity.destroy } },
  on_land = smash,
  on_hit = smash,
  on_impact = smash,
}

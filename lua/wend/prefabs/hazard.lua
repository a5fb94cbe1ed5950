-- Spikes or flames: an area that hurts any fighter whose feet are in it.
return {
  fields = { damage = { type = "integer", default = 0, description = "Health lost at each touch." } },
  collider = { type = { "sprite" }, check_against = { "character" } },
  on_contact = function(self)
    local touching = self:contacts()
    while #touching > 0 do
      local has_hurt = false
      for _, body in ipairs(touching) do
        if self.alive and body.alive and not body.airborne and body:hurt(self.damage, self) then has_hurt = true end
      end
      wend.wait(has_hurt and 0.25 or 0)
      touching = self.alive and self:contacts() or {}
    end
  end,
}

-- An unseen area. When the leader steps in, it sends `trigger` to itself, the area's script and any listeners.
return {
  fields = {
    once = { type = "boolean", default = false, description = "It is destroyed after it fires." },
  },
  collider = { check_against = { "leader" } },
  on_contact = function(self, other)
    self:send("trigger", other)
    if self.once then self:destroy() end
  end,
}

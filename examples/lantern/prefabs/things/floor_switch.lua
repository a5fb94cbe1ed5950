return {
  extends = "switch",
  sprite = { sheet = "art/floor_switch.json" },
  -- Only the crate is heavy enough, and the door then stays open for good.
  collider = { check_against = { "rigid_body" } },
  stays = true,
  persistent = true,
  states = { off = { animation = "up" }, on = { animation = "down" } },
  on_switch = function() wend.sound.play("sounds/switch.wav") end,
}

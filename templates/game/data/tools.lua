-- The items that the `use` button works. Put one in a chest to hand it out.
return {
  lamp = { sound = "sounds/whoosh.ogg" },
  bombs = { ammunition = "bombs", skill = { sound = "sounds/blast.ogg" } },
  boomerang = { sound = "sounds/whoosh.ogg" },
  bow = { ammunition = "arrow", sound = "sounds/arrow.ogg" },
  hookshot = { sound = "sounds/arrow.ogg" },
}

-- Something that others can touch. Set `collider.solid` to make it block.
return {
  collider = { type = { "sprite", "collidable" }, check_against = { "all" } },
}

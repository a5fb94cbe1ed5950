return {
  title = "Orbit",
  start = { map = "maps/field.tmx" },
}

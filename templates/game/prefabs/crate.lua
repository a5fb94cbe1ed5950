-- Walk into it to push it.
return {
  extends = "rigid_body",
  sprite = { sheet = "art/crate.json" },
}

return {
  title = "The Last Lantern",
  view = { 320, 180 },
  start = { map = "maps/village/square.tmx", at = "start" },
  hero = {
    extends = "playable",
    sprite = { sheet = "art/hero.json", shadow = 12 },
    combat = { health = 12, attack = 2, weapon = "sword" },
  },
  skills = {
    sword = { frames = { 2, 3 }, reach = 16, sound = "sounds/sword.wav" },
  },
  items = {
    key = { name = "Temple key" },
    hookshot = { name = "Hookshot" },
    potion = { name = "Potion" },
    ether = { name = "Ether" },
    herb = { name = "Herb" },
    shield = { name = "Shield" },
    charm = { name = "Charm" },
  },
  collision_types = { "hook_post" },
  actions = {
    hook = { keys = { "V", "L" }, buttons = { "rightshoulder" } },
  },
  grounds = {
    grass = { footsteps = "sounds/step_grass.wav" },
    dirt = { footsteps = "sounds/step_sand.wav" },
    sand = { footsteps = "sounds/step_sand.wav", speed = 0.85 },
    wood = { footsteps = "sounds/step_wood.wav" },
    stone = { footsteps = "sounds/step_stone.wav" },
    ice = { slipperiness = 0.95 },
    water = { blocks = { "character", "rigid_body" } },
    pit = { damage = 1 },
    lava = { unsafe = true, damage = 2 },
    ledge_down = { ledge = "down" },
  },
}

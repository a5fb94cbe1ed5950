local TICK = "sounds/tick.wav"
local figure = require "figure"

wend.on("title", function() wend.store("events").title = true end)
wend.on("start", function() wend.store("events").start = true end)
wend.on("check", function(report)
  if wend.has_file("faulty") then report("game.lua: it was asked") end
end)

return {
  id = "compatibility",
  title = "Compatibility",
  view = { 320, 180 },
  zoom = 1,
  start = { map = "maps/room.tmx", at = "start" },
  hero = {
    extends = "playable", display_name = "Ash", sprite = figure,
    combat = {
      health = 20, mana = 6, attack = 3, defense = 0, magic = 2, agility = 12, luck = 4, level = 1, recovery = 0.2,
      growth = { health = 2 }, weapon = "sword", skills = { "mend" }, learns = { fire = 2 },
    },
  },
  party = {},
  activation = 400,
  cached_levels = 2,
  collision_types = { "ghost" },
  actions = { dash = { keys = { "Left Shift" }, buttons = { "rightshoulder" } } },
  skip_action = "dash",
  grounds = {
    mud = { speed = 0.5, footsteps = TICK },
    ice = { slipperiness = 0.9 },
    water = { blocks = { "character" } },
    lava = { unsafe = true, pull = 10, damage = 2 },
    cliff = { ledge = "down" },
  },
  adopt = {
    layer = function(layer)
      if layer.name == "Legacy" then layer.properties.ground = "water" end
    end,
    tile = function(tile) tile.properties.origin = tile.tileset .. tile.id end,
    object = function(object)
      if object.class == "collision" then object.class = "wall" end
    end,
  },

  source_language = "en",
  language = "en",
  language_names = { de = "Deutsch" },
  fonts = { large = { file = nil, size = 24, smooth = false, fallbacks = {} } },
  theme = {
    colors = { accent = "#7fd4ff" }, font = nil, panel = "art/tiles.png", panel_border = 2, padding = 5,
    cursor = { sheet = "art/tiles.png", part = { x = 0, y = 0, width = 4, height = 4 } },
    sounds = { move = TICK, confirm = TICK, cancel = TICK, refuse = TICK, text = TICK }, text_speed = 0, scale = 1,
  },
  title_screen = { picture = "art/tiles.png", music = TICK, heading = "Old game" },
  pause_screen = true,
  ticker = false,

  autosave = true,
  save_slots = 2,
  save_version = 2,
  migrate = function(saved, version) saved.migrated_from = version end,
  renamed_maps = { ["maps/meadow.tmx"] = "maps/field.tmx" },

  items = {
    tea = {
      name = "Tea", description = "Hot.", icon = "art/tiles.png", price = 4, max = 3,
      use = function(target) target.refreshed = true end,
      can_use = function(target) return not target.refreshed end,
    },
    flute = { reusable = true, use = function() end },
    salve = { effect = { heals = 5 } },
    staff = {
      slot = "hand", stats = { magic = 3 }, takes = { fire = 0.5 }, weapon = "bolt", skills = { "fire" },
      can_equip = function(member) return member.name == "hero" end,
    },
  },
  quests = {
    cat = { title = "The cat", description = "Lost.", stages = { "Ask.", { name = "shore", text = "Look." }, "Go." } },
  },

  elements = { "fire" },
  combat = {
    stats = { luck = 1 }, levels = { 10, 30 }, turn_seconds = 0.5, hit_stop = 0, faint_seconds = 0.5,
    damage = function(user, target, skill)
      return (skill.power or 0) + (skill.stat == false and 0 or user:stat(skill.stat or "attack"))
        - target:stat(skill.against or "defense")
    end,
    game_over = function() wend.fighter(wend.party.leader):restore() end,
  },
  statuses = {
    burning = { name = "Burning", turns = 2, damage = 1, stats = { attack = 2 }, tint = "#ffa070" },
    asleep = { stuns = true },
  },
  skills = {
    sword = {
      name = "Sword", description = "Sharp.", animation = "attack", frames = { 2, { frame = 3, reach = 20, side = 2 } },
      reach = 14, width = 20, knockback = 0, sound = TICK, own = { edge = 1 },
    },
    spin = { seconds = 0.2, around = true, cooldown = 1, target = "enemies", knockback = 8 },
    bolt = { projectile = "projectile", count = 1, spread = 10, power = 1, knockback = 0 },
    fire = {
      cost = 2, power = 4, stat = "magic", against = "defense", element = "fire", inflicts = { burning = 1 },
      variance = 0, critical = 0, accuracy = 1, flourish = { sheet = "art/figure.png", animation = "idle" },
      on_hit = function(_, target) wend.saved.burnt = target.id end,
    },
    mend = { heals = 4, restores = 1, cures = { "burning" } },
    raise = { revives = true, heals = 2 },
  },
  battle = { order = "rounds", music = TICK, sounds = { hit = TICK } },
  battles = { nest = { enemies = { "rat", "rat" }, first = "party", flee = false, max_turns = 50 } },

  scenarios = {
    field = { map = "maps/field.tmx", at = "gate" },
    isle = { map = "maps/isle.ldtk#Beach", at = "quay" },
    -- A test fails at any error that is logged, so these are tried in a run of their own.
    faults = {
      setup = function()
        wend.on("load_failed", function(slot, cause) print("failed", slot, type(cause)) end)
        wend.log_error("a logged error")
        wend.load("absent")
      end,
    },
    rich = {
      map = "maps/field.tmx", party = { { extends = "friendly", name = "mate", combat = { health = 5 } } },
      inventory = { "staff", tea = 2 }, money = 30, saved = { bells = { 1, 2.5, "three", [true] = math.huge } },
      setup = function()
        wend.inventory.equip(wend.party.leader, "staff")
        wend.quests.advance("cat", "shore")
        wend.area.set_tile("ground", 8, 24, { tileset = "tiles", id = 3 }, { persistent = true })
        wend.area.set_layer("fence", false, { persistent = true })
      end,
    },
  },
}

local kit = require "tests.support.kit"

wend.test("prefabs and fields", function(t)
  local heard = kit.listen("spawn", "destroy", "bell")
  local coin = wend.spawn("coin", { name = "penny", x = 40, y = 50, z = 2, floor = 1, save_id = "penny" })
  kit.expect(t, coin, { prefab = "coin", worth = 1, alive = true, awake = true, airborne = false, saved = {} })
  t:equal(coin.box, { x = 36, y = 46, width = 8, height = 8 })
  t:equal({ wend.find("penny"), heard.spawn[1], coin:is("item"), coin:is("enemy") }, { coin, coin, true, false })
  t:equal(wend.prefab("coin").collider.width, 8)
  for _, name in ipairs {
    "character", "chest", "collidable", "door", "encounters", "enemy", "friendly", "hazard", "item", "ledge",
    "platform", "playable", "projectile", "rigid_body", "room", "spawner", "sprite", "stairs", "switch", "trigger",
    "warp",
  } do
    t:contains(wend.prefab_names(), name)
  end
  kit.round_trip(t, coin, {
    facing = "up_left", velocity = { x = 1, y = 2 }, flying = true, always_active = true, persistent = true,
    keeps_place = true, parent = wend.party.leader,
  })
  t:equal(wend.party.leader.children, { coin })
  coin:send("bell", 3)
  t:equal(heard.bell, { coin, 3 })
  coin:destroy()
  t:equal({ coin.alive, coin.name, heard.destroy[1] }, { false, "penny", coin })
end)

wend.test("components", function(t)
  local function with(component, defaults, others)
    local entity = wend.spawn({ collider = {}, [component] = {} }, { x = 40, y = 40 })
    kit.expect(t, entity[component], defaults)
    kit.round_trip(t, entity[component], others)
    entity:destroy()
  end
  with("collider", { solid = false, passes_walls = false },
    { x = 1, y = 2, width = 3, height = 4, solid = true, type = { "ghost" }, check_against = { "item" } })
  with("footing", { margin = 0 }, { margin = 2 })
  with("light", { radius = 64, flicker = 0, shadows = true }, { radius = 9, color = "#102030", flicker = 0.5 })
  with("motion", { friction = 0, bounce = 0, mass = 1 }, { friction = 5, bounce = 0.5, mass = 2 })
  with("platform", { speed = 40, pause = 1 }, { path = { { x = 0, y = 0 }, { x = 8, y = 0 } }, pause = 2 })
  with("pushable", {}, { share = 0.5 })
  with("stairs", { low = 0, high = 1, up = "up" }, { low = 1, high = 2, up = "left" })
  with("walker", { speed = 90, pushes = false, eight_way = false, walking = false },
    { speed = 30, cornering = 3, heading = { x = 1, y = 0 }, pushes = true, eight_way = true })
  with("warp", { map = "" }, { map = "field.tmx", to = "gate", to_x = 1, to_y = 2, when_pushing = "up" })
  with("sprite", { frame = 1, visible = true, scale = 1, layer = "sorted", finished = false }, {
    sheet = "art/tiles.png", frame_width = 16, frame_height = 16, frame = 2, origin_x = 1, origin_y = 2,
    visible = false, tint = "#ff0000", flash = 1, scale = 2, rotation = 90, flip_x = true, shadow = 8, layer = "above",
  })
  assert(wend.spawn("room").room)

  wend.component("fuse", { seconds = 3 })
  local bomb = wend.spawn("item", { fuse = true })
  t:equal({ bomb.fuse.seconds, bomb:has("fuse"), wend.with("fuse", "collider") }, { 3, true, { bomb } })
  bomb:disable("fuse")
  t:equal(wend.with("fuse"), {})
  bomb:enable("fuse")
  t:equal(wend.with("fuse"), { bomb })
end)

wend.test("states, updates and animations", function(t)
  wend.party.leader.sprite = false
  local heard, order = kit.listen("frame", "animation_end"), {}
  local thing = wend.spawn("sprite", {
    x = 150, y = 150, sprite = require "figure", state = "shut", ticks = 0,
    on_update = function(self) self.ticks = self.ticks + 1 end,
    states = {
      shut = { on_knock = "ajar", on_leave = function() order[#order + 1] = "leave" end },
      ajar = { animation = "walk", steers = false, on_enter = function() order[#order + 1] = "enter" end },
    },
  })
  thing:send("knock")
  t:wait(0.1)
  t:equal({ thing.state, thing.ticks, thing.sprite.playing, order }, { "ajar", 6, "walk", { "leave", "enter" } })
  thing.sprite.animation = "attack"
  t:wait(0.4)
  t:equal({ heard.frame, heard.animation_end }, { { thing, "attack", 3 }, { thing, "attack" } })
  assert(thing.sprite.finished)
end)

wend.test("walking", function(t)
  local hero, heard = wend.party.leader, kit.listen("walk", "stop", "step", "press", "release", "blocked", "land")
  t:hold("right", 0.5)
  t:wait(0.1)
  kit.expect(t, hero, { x = 205, y = 160, facing = "right", ground = "plain" })
  t:equal({ heard.walk, heard.stop, heard.step }, { { hero }, { hero }, { hero, "plain" } })
  t:equal({ heard.press, heard.release }, { { hero, "right" }, { hero, "right" } })

  local post = wend.spawn("collidable", { x = 229, y = 160, collider = { width = 16, height = 64, solid = true } })
  local is_free, hit = hero:can_move(20, 0)
  t:equal({ is_free, hit.entity, hit.normal, hit.moved }, { false, post, { x = -1, y = 0 }, { x = 10, y = 0 } })
  t:equal({ hero:move(20, 0).entity, hero.x, hero:ahead(4) }, { post, 215, { post } })
  t:wait()
  assert(heard.blocked)
  assert(not hero:can_walk_straight(260, 160) and hero:can_see(post) and #hero:find_path(260, 160) > 1)
  assert(hero:head_for(260, 160, { within = 2, floor = 0, speed = 200, rough = true }) and hero.route == "walking")
  hero:stop()
  local walk = kit.start(hero.walk_to, hero, 260, 160)
  t:wait_until(function() return walk.ended end)
  t:equal({ walk[1], hero.route, hero:distance_to { x = 260, y = 100 } }, { true, "arrived", 60 })

  hero:face("up")
  t:equal({ wend.vector(hero.facing) }, { 0, -1 })
  t:equal({ wend.direction(-3, 1), wend.direction(1, 1, true) }, { "left", "down_right" })
  assert(hero:jump(0, -16, { seconds = 0.2, height = 4, floor = 0, over_walls = true }) and hero.jumping)
  t:wait(0.3)
  t:equal({ hero.y, heard.land }, { 144, { hero } })
  local crate = wend.spawn("rigid_body", { x = 60, y = 60, mass = 2 })
  crate:impulse(100, 0)
  t:equal(crate.velocity, { x = 50, y = 0 })
end)

wend.test("contacts and searches", function(t)
  local hero, heard = wend.party.leader, kit.listen("contact", "contact_end")
  local mist = wend.spawn("collidable", { x = 160, y = 160, collider = { type = "ghost", check_against = {} } })
  t:wait()
  t:equal({ heard.contact, hero:contacts(), wend.contacts() }, { { hero, mist }, { mist }, { { hero, mist } } })
  t:equal(wend.in_box(150, 150, 20, 20, { floor = 0, except = hero }), { mist })
  t:equal(wend.nearest(150, 150, 32, { type = "ghost" }), mist)
  t:equal(wend.ray(100, 160, 200, 160, { as = "character" }), { x = 154, y = 160, entity = hero })
  mist.x = 40
  t:wait()
  t:equal(heard.contact_end, { hero, mist })
end)

wend.test("the party", function(t)
  local hero, dog = wend.party.leader, wend.spawn("friendly", { x = 140, y = 160 })
  kit.round_trip(t, wend.party, { spacing = 20 })
  t:equal(wend.party.spacing, 20)
  wend.party.add(dog)
  t:equal({ wend.party.members, wend.party.has(dog), dog.follower ~= nil }, { { hero, dog }, true, true })
  t:hold("right", 1)
  t:near(hero.x - dog.x, 30, 10)
  wend.party.leader = dog
  wend.party.remove(hero)
  t:equal(wend.party.members, { dog })
end)

wend.test("things to lift, open and step on", function(t)
  local hero = wend.party.leader
  local heard = kit.listen("lift", "throw", "interact", "open", "close", "switch", "trigger", "made", "cleared")
  local pot = wend.spawn("item", { x = 160, y = 170, liftable = true })
  t:press("use")
  t:equal({ hero.carried, heard.lift }, { pot, { pot, hero } })
  t:equal({ hero:throw(32), heard.throw }, { pot, { pot, hero } })
  hero:lift(wend.spawn("rigid_body"))
  hero.carried:destroy()

  local chest = wend.spawn("chest", { x = 120, y = 160 })
  t:talk_to(chest)
  t:equal({ heard.interact, heard.open, chest.state }, { { chest, hero }, { chest, hero }, "open" })
  local door = wend.spawn("door", { x = 40, y = 100, open = false })
  local lever = wend.spawn("switch", { x = 120, y = 120, opens = door, lever = true, stays = false })
  lever:send("interact", hero)
  t:equal({ door.state, heard.switch }, { "open", { lever, true } })
  lever:send("interact", hero)
  t:wait()
  t:equal({ door.state, heard.close }, { "closed", { door } })

  local zone = wend.spawn("trigger", { x = hero.x, y = hero.y, once = true })
  local nest = wend.spawn("spawner", {
    x = 240, y = 60, spawns = "item", every = 0.1, max = 1, total = 1, radius = 0, opens = door,
  })
  t:wait(0.2)
  t:equal({ heard.trigger, zone.alive, heard.made[2].x }, { { zone, hero }, false, 240 })
  heard.made[2]:destroy()
  t:wait(0.3)
  t:equal({ heard.cleared, door.state }, { { nest }, "open" })

  local sage = wend.spawn("friendly", { x = 160, y = 220, keeps_facing = true, on_interact = function() end })
  t:face(sage)
  t:press("confirm")
  t:equal({ heard.interact[1], sage.facing }, { sage, "down" })
end)

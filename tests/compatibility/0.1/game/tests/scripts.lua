local kit = require "tests.support.kit"

wend.test("waiting", function(t)
  local first, counts = wend.tick, { after = 0, every = 0, system = 0 }
  local function counter(name) return function() counts[name] = counts[name] + 1 end end
  wend.after(0.25, counter "after")
  local timer, system = wend.every(0.1, counter "every"), wend.system(counter "system", { while_paused = false })
  local bell = kit.start(function() return wend.wait_for("bell") end)
  local late = kit.start(function() return wend.wait_until(function() return counts.after > 0 and "yes" end, 1) end)
  local both = kit.start(function()
    wend.together(function() wend.wait(0.1) end, function() wend.wait(0.2) end)
    return wend.tick - first
  end)
  t:wait(0.5)
  wend.emit("bell", "ding", 2)
  t:equal(counts, { after = 1, every = 5, system = 30 })
  t:equal({ bell[1], bell[2], late[1], both[1] }, { "ding", 2, "yes", 12 })
  timer:cancel()
  t:equal({ timer:active(), system:active() }, { false, true })

  local pause = wend.pause()
  local steady = wend.start(function() wend.wait(0.1) end, { while_paused = true })
  t:wait(0.2)
  t:equal({ wend.paused, counts.system, steady:active() }, { true, 30, false })
  pause:cancel()

  local before = wend.tick
  wend.fast_forward = true
  t:wait()
  wend.fast_forward = false
  t:equal({ wend.tick - before, counts.system }, { 1, 150 })
end)

wend.test("cutscenes and the camera", function(t)
  local hero, box = wend.party.leader, { size = 0 }
  kit.round_trip(t, wend.camera, { zoom = 2, fade = 0.5 })
  t:equal({ wend.camera.zoom, wend.camera.fade }, { 2, 0.5 })
  local scene = kit.start(wend.cutscene, function()
    wend.camera.fade_out(0.1)
    box.dark = wend.camera.fade
    wend.camera.fade_in(0.1)
    wend.camera.pan({ x = 100, y = 120 }, 0.1)
    wend.camera.look_at(110, 130, 0)
    wend.tween(box, { size = 8 }, 0.1, "linear")
    box.seen = { wend.camera.x, wend.camera.y, wend.input.locked }
    wend.camera.follow(hero, 0)
  end, { skippable = false })
  t:read()
  t:equal({ scene[1], box }, { true, { size = 8, dark = 1, seen = { 110, 130, true } } })

  scene = kit.start(wend.cutscene, function() wend.wait(3) end)
  t:press("dash")
  t:wait(0.1)
  assert(scene.ended)
end)

wend.test("input", function(t)
  local seen = {}
  wend.system(function()
    seen = {
      held = wend.input.held("dash"), pressed = wend.input.pressed("dash"), released = wend.input.released("dash"),
      direction = { wend.input.direction() }, pointer = { wend.input.pointer() }, wheel = wend.input.wheel,
      typed = wend.input.typed, captured = wend.input.captured,
    }
    wend.input.consume()
    seen.consumed = not wend.input.pressed("dash")
  end)
  local _ <close> = wend.input.lock()
  t:hold("dash left pointer=5,6 mouse=down wheel=2")
  kit.expect(t, seen, {
    held = true, pressed = true, consumed = true, direction = { -1, 0 }, pointer = { 5, 6, true }, wheel = 2,
  })
  t:hold("stick=0,100")
  kit.expect(t, seen, { released = true, direction = { 0, 1 } })
  local _ <close> = wend.input.want_text()
  t:type("é")
  t:equal(seen.typed, "é")
  local _ <close> = wend.input.capture()
  t:hold('control="key M"')
  t:equal(seen.captured, "key M")
  wend.input.bind("dash", { keys = { "M" } })
  t:contains(wend.input.bindings(), { action = "dash", keys = { "M" }, buttons = { "rightshoulder" } })
end)

wend.test("sound, effects and switches", function(t)
  wend.sound.play("sounds/tick.wav", 0.5)
  wend.sound.play_music("sounds/tick.wav", 0.1)
  t:equal(wend.sound.play_music(nil), "sounds/tick.wav")
  wend.sound.music_volume, wend.sound.effects_volume, wend.full_screen = 0.25, 0.5, true
  t:equal({ wend.sound.music_volume, wend.sound.effects_volume, wend.full_screen }, { 0.25, 0.5, true })
  wend.debug.warps, wend.debug.colliders, wend.debug.grounds, wend.debug.culling = true, true, true, true
  assert(wend.debug.warps and wend.debug.colliders and wend.debug.grounds and wend.debug.culling)

  wend.effects.darkness = "#303050"
  t:equal(wend.effects.darkness, "#303050")
  math.randomseed(7)
  local due = math.random(1000)
  math.randomseed(7)
  wend.effects.particles {
    x = 160, y = 160, count = 5, color = { "#ffffff" }, speed = 20, angle = 90, spread = 30, gravity = 9, seconds = 1,
    size = 1,
  }
  wend.effects.shake(2, 0.1)
  wend.effects.flash("#ffffff80", 0.1)
  wend.effects.number(wend.party.leader, 5, "#00ff00")
  t:wait(0.2)
  t:equal(math.random(1000), due, "the game's random number")
end, { seed = 3, seconds = 5 })

wend.test("the log, files and languages", function(t)
  local count, heard = wend.adventure_log.count, kit.listen("language_changed")
  wend.log("A story.")
  t:equal(wend.adventure_log.lines(count), { { number = count + 1, level = "story", text = "A story." } })
  t:equal({ wend.adventure_log.shows_debug, wend.has_file("figure.lua"), wend.has_file("no") }, { true, true, false })
  t:equal({ wend.suggest("gaet", { "door", "gate" }), wend.settings.title }, { "gate", "Compatibility" })

  t:equal(wend.languages(), { "en", "de" })
  wend.language = "de"
  t:equal(heard.language_changed, { "de" })
  t:equal(wend.translate("Hello, %{name}!", { name = "Zoë" }), "Hallo, Zoë!")
  t:equal(wend.translate("Open", nil, "door"), "Offen")
  t:equal(wend.translate_plural("One coin", "%{count} coins", 3), "3 Münzen")
  t:report("languages work")
end)

wend.test("saves", function(t)
  local heard = kit.listen("before_save", "after_save")
  wend.saved.bells, wend.store("weather").rain = 3, true
  wend.preferences.set("difficulty", { level = 2 })
  wend.save("slot")
  t:wait()
  t:equal({ heard.before_save, heard.after_save }, { { "slot" }, { "slot", true } })
  local summary = wend.saves()[1]
  kit.expect(t, summary, { slot = "slot", map = "maps/room.tmx", area = "The room", party = { "hero" } })
  t:near(summary.play_time, wend.play_time, 0.1)
  t:equal(summary.problem, nil)
  wend.load("slot")
  t:wait()
  t:equal({ wend.loaded, wend.saved.bells, wend.store("weather").rain }, { "slot", 3, true })
  wend.new_game()
  t:wait()
  t:equal({ wend.saved.bells, wend.preferences.get("difficulty").level }, { nil, 2 })
end)

wend.test("the title screen", function(t)
  assert(wend.store("events").title and not wend.party.leader)
  t:choose("New game")
  t:wait()
  assert(wend.store("events").start and wend.party.leader)
  wend.return_to_title()
  t:wait()
  assert(not wend.party.leader)
  wend.quit()
end, { title = true })

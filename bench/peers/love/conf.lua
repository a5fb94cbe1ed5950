-- luacheck: globals love

---@param settings table
function love.conf(settings)
  settings.window.width, settings.window.height, settings.window.vsync = 640, 480, 0
  for _, unused in ipairs({ "audio", "sound", "physics", "video", "thread", "touch" }) do
    settings.modules[unused] = false
  end
end

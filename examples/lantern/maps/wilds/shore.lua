return {
  on_enter = function()
    if wend.quests.status("cat") == "finished" then assert(wend.find("cat")):destroy() end
  end,
}

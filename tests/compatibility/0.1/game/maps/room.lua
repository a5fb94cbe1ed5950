return {
  on_enter = function() wend.saved.entered = (wend.saved.entered or 0) + 1 end,
  on_leave = function() wend.saved.left = true end,
}

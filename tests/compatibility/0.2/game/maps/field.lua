local rings = 0

return {
  on_trigger = function() rings = rings + 1 end,
  on_count = function(answer) answer(rings) end,
}

local kit = {}

--- Listens to events. For each, the table gets the list of what its listener was last given.
function kit.listen(...)
  local heard = {}
  for _, event in ipairs { ... } do
    wend.on(event, function(...) heard[event] = { ... } end)
  end
  return heard
end

--- Starts a script that waits. The table gets what it returns, and `ended`.
function kit.start(script, ...)
  local result, arguments = {}, table.pack(...)
  wend.start(function()
    result[1], result[2] = script(table.unpack(arguments, 1, arguments.n))
    result.ended = true
  end, { lasting = true })
  return result
end

--- Sets each field, and expects to read it back.
function kit.round_trip(t, target, fields)
  for key, value in pairs(fields) do
    target[key] = value
    t:equal(target[key], value, key)
  end
end

--- Expects these fields among a table's, an entity's or a component's.
function kit.expect(t, target, fields)
  for key, value in pairs(fields) do t:equal(target[key], value, key) end
end

return kit

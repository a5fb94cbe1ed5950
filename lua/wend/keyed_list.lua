-- A list of records in a store, which keeps their order, with an index that finds one by name at once.

---@class _KeyedList
---@field all fun(): table[] Oldest first. Change it through the others.
---@field find fun(name: string): table?
---@field add fun(record: table)
---@field remove fun(record: table)

--- The list `wend.store(store)[field]`, whose records have their names under `key`.
---@param store string
---@param field string
---@param key string
---@return _KeyedList
return function(store, field, key)
  local list, index, indexed, length = {}, {}, nil, 0
  wend.on("_data_replaced", function() indexed = nil end)

  function list.all()
    local data = wend.store(store)
    data[field] = data[field] or {}
    return data[field]
  end

  function list.find(name)
    local records = list.all()
    if records ~= indexed or #records ~= length then
      index, indexed, length = {}, records, #records
      for place = length, 1, -1 do index[records[place][key]] = records[place] end
    end
    return index[name]
  end

  function list.add(record)
    list.find(record[key])
    length = length + 1
    list.all()[length], index[record[key]] = record, record
  end

  function list.remove(record)
    list.find(record[key])
    local records = list.all()
    for place = length, 1, -1 do
      if records[place] == record then
        table.remove(records, place)
        index[record[key]], length = nil, length - 1
        return
      end
    end
  end

  return list
end

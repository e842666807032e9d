-- The numbers of the rules: those that the content has, and those that the player supplies.
local costs = {}

-- The highest cost that may be typed for a power.
costs.MOST_GODSPARK = 30

--- Returns the value of a [figure.ID].
---@param id string
---@return integer
function costs.figure(id)
  return game:entry("figure", id).value
end

--- Returns the cost of a type of warrior or a power, from the content or else as remembered.
---@param entry table
---@return integer?
function costs.known(entry)
  return entry.cost or game.store.costs[entry.id]
end

--- Returns such a cost in words.
---@param entry table
---@param unit "Glory"|"Godspark"
---@return string
function costs.show(entry, unit)
  local cost = costs.known(entry)
  return cost and cost .. " " .. unit or "cost not yet entered"
end

--- Asks for a cost, and remembers it. The entry may bring its own `question`, and its `lowest` answer.
---@param entry table
---@param unit "Glory"|"Godspark"
---@param most integer
---@param note? string
---@return integer
function costs.ask(entry, unit, most, note)
  game.store.costs[entry.id] = game:ask_number({
    id = "cost", text = entry.question or string.format("%s: what is the cost in %s?", entry.name, unit),
    min = entry.lowest or 1, max = most, default = costs.known(entry),
    notes = { "Look it up in your rulebook. It will be remembered, and `price` corrects it.", note },
  })
  return game.store.costs[entry.id]
end

return costs

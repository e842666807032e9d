-- Puts a carried token on the ground, for a reason other than a fall.
local lists = import("lists")
local loads = import("loads")
local sides = import("sides")

local drop = {}

local function bare(side)
  return #loads.carried(side) == 0 and "no warrior of the clan " .. side.name .. " is known to carry a token"
end

function drop:barred()
  return sides.none(bare, "no warrior is known to carry a token")
end

function drop:run()
  local side = sides.ask("Which clan drops a token?", nil, bare)
  local carried = loads.carried(side, loads.ask_bearer(side, loads.carried(side), "Who drops it?").bearer)
  local _, place = lists.ask(lists.map(carried, loads.kind), { id = "token", text = "What is dropped?" })
  loads.drop(side, carried[place])
end

return drop

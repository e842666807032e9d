-- Buys a piece of gear, for a warrior with room for it or for the Treasure Hall.
local clans = import("clans")
local gear = import("gear")
local lists = import("lists")
local warriors = import("warriors")

local buy = {}

local function too_dear(entry, clan)
  return entry.cost > clan.glory and string.format("%s costs %d Glory, and the clan has %d", entry.name, entry.cost, clan.glory)
end

function buy:barred()
  local clan = clans.current()
  return clans.empty() or gear.hall_full(clan)
    or not lists.any(game:entries("gear"), function(entry) return too_dear(entry, clan) end)
    and string.format("the clan has only %d Glory, too little to buy anything", clan.glory)
end

function buy:run()
  local clan = clans.current()
  local entry = lists.ask(game:entries("gear"), {
    id = "gear", text = string.format("What is bought? Prices are in Glory, and the clan has %d.", clan.glory),
    describe = function(each) return string.format("%s: %s", each.name, gear.stats(each)) end,
    barred = function(each) return too_dear(each, clan) end,
    cost = function(each) return each.cost end,
  })
  local hall = { id = "hall", name = "The Treasure Hall", gear = clan.hall }
  local holders = { unpack(clan.warriors) }
  table.insert(holders, hall)
  local holder = lists.ask(holders, {
    id = "warrior", text = "Who takes the " .. entry.name .. "?",
    describe = function(each) return each == hall and "keep it in the Treasure Hall" or warriors.describe(each) end,
    barred = function(each) return each ~= hall and gear.no_room(each, entry.slot) end,
  })
  table.insert(holder.gear, { id = entry.id, name = entry.name, slot = entry.slot, paid = entry.cost })
  game:say(string.format("%s takes the %s. %s", holder.name, entry.name, clans.earn(clan, -entry.cost)))
end

return buy

-- Moves a piece from a warrior to the Treasure Hall.
local clans = import("clans")
local gear = import("gear")
local lists = import("lists")
local warriors = import("warriors")

local stow = {}

local function bare(warrior)
  return #warrior.gear == 0 and warrior.name .. " carries nothing"
end

function stow:barred()
  return clans.empty() or gear.hall_full(clans.current()) or not lists.any(clans.current().warriors, bare) and "nobody carries anything"
end

function stow:run()
  local clan = clans.current()
  local warrior = lists.ask(clan.warriors, { id = "warrior", text = "Who gives something up?", describe = warriors.describe, barred = bare })
  local piece, place = lists.ask(warrior.gear, { id = "gear", text = "What does " .. warrior.name .. " stow?", describe = gear.describe })
  table.insert(clan.hall, table.remove(warrior.gear, place))
  game:say(string.format("%s puts the %s in the Treasure Hall.", warrior.name, piece.name))
end

return stow

-- Moves a piece from the Treasure Hall to a warrior with room for it.
local clans = import("clans")
local gear = import("gear")
local lists = import("lists")
local warriors = import("warriors")

local equip = {}

local function unwanted(piece)
  return not lists.any(clans.current().warriors, function(warrior) return gear.no_room(warrior, piece.slot) end)
    and "nobody has room for the " .. piece.name .. "; stow something first"
end

function equip:barred()
  return clans.empty() or not lists.any(clans.current().hall, unwanted) and "the Treasure Hall has nothing that a warrior has room for"
end

function equip:run()
  local clan = clans.current()
  local piece, place = lists.ask(clan.hall, { id = "gear", text = "What leaves the Treasure Hall?", describe = gear.describe, barred = unwanted })
  local warrior = lists.ask(clan.warriors, {
    id = "warrior", text = "Who takes the " .. piece.name .. "?", describe = warriors.describe,
    barred = function(each) return gear.no_room(each, piece.slot) end,
  })
  table.insert(warrior.gear, table.remove(clan.hall, place))
  game:say(string.format("%s takes the %s from the Treasure Hall.", warrior.name, piece.name))
end

return equip

-- Takes a hero out of the warband, purse and all.
local venture = import("venture")
local warband = import("warband")

local retire = {}

function retire:barred()
  return warband.empty() or #game.store.heroes == 1 and venture.busy()
end

function retire:run()
  local hero, place = warband.ask("Who leaves the warband?", function(each) return "takes away " .. each.silver .. " hacksilver" end)
  table.remove(game.store.heroes, place)
  game:chronicle(string.format("%s leaves the warband, with %d hacksilver.", hero.name, hero.silver))
end

return retire

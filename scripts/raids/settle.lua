-- Founds the home, or renames it.
local settlement = import("settlement")
local venture = import("venture")

local settle = { barred = venture.busy }

local names = { "Ravensvik", "Ulfsby", "Eikdal", "Saltnes", "Hrafnholm" }

function settle:run()
  local home = game.store.home
  local name = game:ask_text({ id = "name", text = "What is the home called?", default = home and home.name or game:pick(names), rest = true })
  if not home then
    game.store.home = { name = name, upgrades = {} }
    game:chronicle(string.format("The warband makes its home at %s.", name))
    game:say(string.format("Its rating is %d. `home` shows what can be built there.", settlement.rating()))
  elseif name == home.name then
    game:say(name .. " keeps its name.")
  else
    game:chronicle(string.format("%s is now called %s.", home.name, name))
    home.name = name
  end
end

return settle

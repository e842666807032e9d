-- Notes hacksilver that a hero earns or spends away from the raids.
local warband = import("warband")

local silver = { barred = warband.empty }

local MOST_AT_ONCE = 1000

function silver:run()
  local hero = warband.ask("Whose purse?", function(each) return each.silver .. " hacksilver" end)
  local amount = game:ask_number({
    id = "amount", text = string.format("%s has %d. Add how much? A minus sign spends.", hero.name, hero.silver),
    min = -hero.silver, max = math.min(MOST_AT_ONCE, warband.MOST_SILVER - hero.silver), default = 0,
  })
  local verb = amount < 0 and "spends" or "gains"
  game:say(string.format("%s %s %d hacksilver, and now has %d.", hero.name, verb, math.abs(amount), hero.silver + amount))
  hero.silver = hero.silver + amount
end

return silver

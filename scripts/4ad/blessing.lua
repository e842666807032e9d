-- Lifts the altar's curse, or turns a statue that is at hand back to flesh.
local bodies = import("bodies")
local blessing = {}

local function afflicted()
  local heroes = party.vacancies > 0 and bodies.at_hand("stone") or {}
  for _, hero in ipairs(party.heroes) do
    heroes[#heroes + 1] = hero:has("altar-curse") and hero or nil
  end
  return heroes
end

function blessing:barred()
  return #afflicted() == 0 and "nobody here is cursed or turned to stone" or nil
end

function blessing:run()
  local hero = party:choose({ id = "bless", text = "Bless whom?", from = afflicted() })
  if hero.active then
    game:apply({ revoke = "altar-curse" }, hero)
  else
    bodies.restore(hero, " is flesh again.")
  end
end

return blessing

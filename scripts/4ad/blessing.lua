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

function blessing:run(use)
  local heroes, lines = afflicted(), {}
  for i, hero in ipairs(heroes) do
    lines[i] = hero.active and "lift the altar's curse" or "turn the statue back to flesh"
  end
  local hero = party:choose({ id = "bless", text = "Bless whom?", from = heroes, describe = lines })
  if hero.active then
    game:apply({ revoke = "altar-curse" }, hero)
    game:chronicle("A blessing lifts the altar's curse from " .. hero.name .. ".")
  else
    bodies.restore(hero, string.format("%s speaks a blessing, and %s turns from stone back to flesh.", use.hero.name, hero.name))
  end
end

return blessing

-- Brings back a hero of the fate params.fate: a statue for sure, and a body on a die no higher than its level.
local bodies = import("bodies")
local temple = {}

local function fee(params, hero)
  if params.fate == "stone" then
    return bodies.record(hero).home and params.cost or 2 * params.cost
  end
  return party:carries("holy-symbol") and 0 or params.cost
end

local function price(cost)
  return cost == 0 and "the holy symbol" or cost .. " gold"
end

local function affordable(params)
  local heroes = {}
  for _, hero in ipairs(party:fallen(params.fate)) do
    heroes[#heroes + 1] = fee(params, hero) <= party.money and hero or nil
  end
  return heroes
end

function temple:barred()
  return party.vacancies < 1 and "the party is full" or #affordable(self.params) == 0 and "there is nobody whom the party can pay for" or nil
end

function temple:run()
  local params, heroes, lines = self.params, affordable(self.params), {}
  local stone = params.fate == "stone"
  for i, hero in ipairs(heroes) do
    lines[i] = "for " .. price(fee(params, hero)) .. (stone and "" or string.format("; it works on a die of %d or less", hero.true_level))
  end
  local hero = party:choose({ id = "temple", text = "Whom does the temple bring back?", from = heroes, describe = lines })
  local cost = fee(params, hero)
  party:spend(cost)
  if cost == 0 then
    game:apply({ who = "party", take = "holy-symbol" })
  end
  local paid = "The temple takes " .. price(cost)
  if stone then
    bodies.restore(hero, paid .. ", and turns " .. hero.name .. " from stone back to flesh.")
  elseif game:roll("1d6", "resurrection") <= hero.true_level then
    bodies.restore(hero, paid .. ", and raises " .. hero.name .. " from the dead.")
  else
    party:set_fate(hero, "dead")
    game:chronicle(paid .. ", but cannot bring " .. hero.name .. " back.")
  end
end

return temple

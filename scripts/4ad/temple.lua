-- Brings back a hero of the fate params.fate: a statue for sure, and a body on a die no higher than its level.
local bodies = import("bodies")
local temple = {}

local function fee(params, hero)
  if params.fate == "stone" then
    return bodies.record(hero).home and params.cost or 2 * params.cost
  end
  return party:carries("holy-symbol") and 0 or params.cost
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
  local hero = party:choose({ id = "temple", text = "For whom?", from = affordable(self.params) })
  local cost = fee(self.params, hero)
  party:spend(cost)
  game:apply(cost == 0 and { who = "party", take = "holy-symbol" } or { say = "The temple takes " .. cost .. " gold." })
  if self.params.fate == "stone" or game:roll("1d6", "resurrection") <= hero.true_level then
    bodies.restore(hero, " is restored by the temple.")
  else
    party:set_fate(hero, "dead")
    game:chronicle("The temple cannot bring " .. hero.name .. " back.")
  end
end

return temple

-- A blow eats the hero's armour, or else their shield, their main weapon or 3d6 gold.
local devour = {}

local function in_use(hero, kind)
  for _, item in ipairs(hero.gear) do
    if item.kind == kind and item.in_use then
      return item
    end
  end
end

function devour:before_hero_wounded(harm)
  if harm.foe ~= self.foe then
    return
  end
  local hero = harm.hero
  local meal = in_use(hero, "armour") or in_use(hero, "shield") or hero.weapon
  if meal then
    game:say(string.format("%s eats %s's %s.", self.foe.name, hero.name, meal.name:lower()))
    meal:remove()
  elseif party.money > 0 then
    party:spend(math.min(game:roll("3d6", "the gold eaten", { purpose = "amount" }), party.money))
  else
    game:say(self.foe.name .. " finds nothing to eat on " .. hero.name .. ".")
  end
end

return devour

-- Each hero who has no bottle fills one.
local spring = {}

local function has_bottle(hero)
  for _, item in ipairs(hero.gear) do
    if item.id == "bottle" then
      return true
    end
  end
  return false
end

function spring:run()
  for _, hero in ipairs(party.heroes) do
    if hero.role == "hero" and not has_bottle(hero) then
      hero:give("bottle")
    end
  end
end

return spring

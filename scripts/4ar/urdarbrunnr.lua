-- Any living hero may drink, and have their end settled.
local well = {}

local function next_drinker()
  local thirsty = {}
  for _, hero in ipairs(party.heroes) do
    if not hero:has("destined") and not hero:has("einherjar") then
      thirsty[#thirsty + 1] = hero
    end
  end
  local notes = { "For the rest of their life: " .. game:entry("trait", "destined").text }
  return party:choose({ id = "destiny", text = "Who drinks?", from = thirsty, optional = true, notes = notes })
end

function well:run()
  for hero in next_drinker do
    hero:grant("destined")
  end
end

return well

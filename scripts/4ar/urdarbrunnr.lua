-- Any living hero may drink, and have their end settled.
local words = import("words")
local well = {}

local function next_drinker()
  local thirsty = {}
  for _, hero in ipairs(party.heroes) do
    if not hero:has("destined") and not hero:has("einherjar") then
      thirsty[#thirsty + 1] = hero
    end
  end
  return party:choose({
    id = "destiny", text = "Who drinks?", from = thirsty, optional = true,
    notes = { "The drink is free. For the rest of their life, whoever takes it can never drown or be tempted away." },
    warning = "Every defence against a legend will fail.",
  })
end

function well:run()
  local drinkers = {}
  for hero in next_drinker do
    hero:grant("destined")
    drinkers[#drinkers + 1] = hero
  end
  if #drinkers > 0 then
    game:chronicle(words.heroes(drinkers, "drinks", "drink")
      .. " from the Well of Destiny, and will never drown, nor be lured away, nor turn aside a legend's blow.")
  end
end

return well

-- One hero may give an eye and climb down. On 3+ they learn to prophesy; otherwise they fall.
local well = {}

function well:run()
  local seekers = {}
  for _, hero in ipairs(party.heroes) do
    if not hero:has("prophesy") and not hero:has("one-eyed") then
      seekers[#seekers + 1] = hero
    end
  end
  local hero = party:choose({
    id = "mimir", text = "Who climbs down?", from = seekers, optional = true,
    notes = {
      "The lost eye means -2 to every shot, for good. On a roll of 3 or more the climber drinks, and from the next saga "
        .. "rolls dice ahead as a Wyrd does.",
    },
    warning = "On a 1 or 2 the climber falls and dies.",
  })
  if not hero then
    return
  end
  game:chronicle(hero.name .. " gives up an eye, and climbs down to drink from Mímir's well.")
  hero:grant("one-eyed")
  if hero:save(3, "the climb", { grave = true }) then
    hero:grant("prophesy")
  else
    hero:lose("fell")
  end
end

return well

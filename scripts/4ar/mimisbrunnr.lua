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
    notes = { "They shoot at -2 for ever. On 1-2 they fall and die; on 3+ they gain Prophesy from the next saga." },
  })
  if not hero then
    return
  end
  hero:grant("one-eyed")
  if hero:save(3, "the climb", { grave = true }) then
    hero:grant("prophesy")
  else
    hero:lose("fell")
  end
end

return well

-- The party may attack foes from the table params.foes. Beating them opens params.city.
local siege = {}

function siege:run()
  local foes = game:roll_on(self.params.foes)
  local fit = true
  for _, hero in ipairs(party.fighters) do
    fit = fit and 2 * hero.life > hero.max_life
  end
  local notes = { game:entry("monster", foes).name .. " before the walls. Victory brings 4d6 obols, and a city that heals everyone for nothing." }
  if game:confirm({ id = "siege", text = "Try to lift the siege?", notes = notes, advice = fit }) and game:meet(foes) == "won" then
    game:chronicle("The party lifts a siege.")
    party:share(game:roll("4d6", "the city's thanks", { purpose = "treasure" }))
    game:play_next(self.params.city)
  end
end

return siege

-- The party may attack foes from the table params.foes. Beating them opens params.city.
local siege = {}

function siege:run()
  local foes = game:roll_on(self.params.foes)
  local fit = true
  for _, hero in ipairs(party.fighters) do
    fit = fit and 2 * hero.life > hero.max_life
  end
  local attack = game:confirm({
    id = "siege", text = "Try to lift the siege?", notes = { "The besiegers: " .. game:entry("monster", foes).name .. "." },
    yes = { label = "Lift the siege", text = "a victory brings 4d6 obols, and the city heals everyone for nothing" },
    no = { label = "Pass by", text = "the gates stay shut" },
    advice = fit,
    why = fit and "Every hero has more than half their life, and the reward is worth a fight."
      or "A hero is down to half their life or less, and this fight can be avoided.",
  })
  if attack and game:meet(foes) == "won" then
    game:chronicle("They lift the siege of a city, and its people open the gates to them.")
    party:share(game:roll("4d6", "the city's thanks", { purpose = "treasure" }))
    game:play_next(self.params.city)
  end
end

return siege

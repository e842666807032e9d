-- Each blow that wounds also costs 1d6 obols.
local pickpocket = {}

function pickpocket:after_defence(blow)
  if blow.wounded and party.money > 0 then
    blow.hero:spend(game:roll("1d6", "obols stolen", { purpose = "theft" }))
  end
end

return pickpocket

-- Each blow that wounds or kills also costs 1d6 obols.
local pickpocket = {}

local function rob(hero)
  if party.money > 0 then
    hero:spend(game:roll("1d6", "obols stolen", { purpose = "theft" }))
  end
end

function pickpocket:after_defence(blow)
  if blow.wounded then
    rob(blow.hero)
  end
end

function pickpocket:hero_lost(loss)
  if loss.foe == self.foe and #party.fighters > 0 then
    rob(party.fighters[1])
  end
end

return pickpocket

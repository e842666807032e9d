-- One price is rolled. Each wounded hero who pays it heals 1d3.
local offer = {}

local function accepts(hero, price)
  local low = hero.life <= 3
  return game:confirm({
    id = "healing", text = string.format("Does %s (life %d/%d) pay %d fame to heal 1d3?", hero.name, hero.life, hero.max_life, price),
    advice = low, why = hero.name .. (low and " has so little life left that the next fight could be the last."
      or " has life enough for now, and the fame is better kept for a level."),
    yes = { label = "Pay for healing", text = "heal 1d3", cost = price },
    no = { label = "Decline", text = "keep the fame, and the wounds" },
  })
end

function offer:run(use)
  local price = game:roll(use.amount or "1d6", "the price", { purpose = "bribe" })
  for _, hero in ipairs(party.fighters) do
    if hero.wounds > 0 and hero.money >= price and accepts(hero, price) then
      hero:spend(price)
      hero:heal(game:roll("1d3", "healing"))
    end
  end
end

return offer

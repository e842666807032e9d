-- One price is rolled. Each wounded hero who pays it heals 1d3.
local offer = {}

function offer:run(use)
  local price = game:roll(use.amount or "1d6", "the price", { purpose = "bribe" })
  for _, hero in ipairs(party.fighters) do
    local text = string.format("Does %s (life %d/%d) pay %d fame to heal 1d3?", hero.name, hero.life, hero.max_life, price)
    if hero.wounds > 0 and hero.money >= price and game:confirm({ id = "healing", text = text, advice = hero.life <= 3 }) then
      hero:spend(price)
      hero:heal(game:roll("1d3", "healing"))
    end
  end
end

return offer

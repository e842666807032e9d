-- One hero pays the whole party's bribe twice over, and gets a roll on the crafting table.
local crafting = {}

local function price()
  return 2 * game.encounter.price * #party.heroes
end

function crafting:barred(use)
  if use.hero.money < price() then
    return string.format("a crafted item costs %d fame, and %s has only %d", price(), use.hero.name, use.hero.money)
  end
end

function crafting:run(use)
  use.hero:spend(price())
  game.encounter:finish("paid")
  use.hero:undergo("crafting")
end

return crafting

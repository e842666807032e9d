-- Heroes answer in turn, highest level first, until one totals 6 and the party may
-- pass into Thebes. Each wrong answer costs params.wounds. If all are wrong, she attacks.
local riddle = {}

local function wisest(heroes)
  local best = 1
  for i, hero in ipairs(heroes) do
    best = hero.level > heroes[best].level and i or best
  end
  return table.remove(heroes, best)
end

function riddle:run()
  local waiting, wounds = party.fighters, self.params.wounds
  while #waiting > 0 do
    local hero = wisest(waiting)
    if hero:test({ roll = "riddle", need = 6, add = "level", grave = hero.life <= wounds, pass = "right", fail = "wrong" }).passed then
      game:say("The Sphinx draws in her claws, and the road to Thebes is open.")
      game.encounter:finish("passed")
      return game:play("thebes")
    end
    hero:wound(wounds)
  end
  game.encounter:fight(true)
end

return riddle

-- On a roll of params.on or less, the foe breathes fire in place of its attacks.
local breath = {}

function breath:foe_turn(turn)
  local params = self.params
  if turn.shaken or game:roll("1d6", "fire on " .. params.on .. " or less", { purpose = "breath" }) > params.on then
    return
  end
  turn.skip = true
  game:say(self.foe.name .. " breathes fire.")
  for _, hero in ipairs(party.fighters) do
    local grave = hero.life <= params.wounds
    if hero:may("targeted") and not hero:save(params.need, "the flames", { roll = "fire", grave = grave }) then
      hero:wound(params.wounds)
    end
  end
end

return breath

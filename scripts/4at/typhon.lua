-- Once, when he has lost half his life, he throws part of the mountain in place of
-- his blows. Each hero must roll params.need, or take params.wounds.
local typhon = {}

function typhon:foe_turn(turn)
  if turn.shaken or turn.skip or self.store.thrown or self.foe.wounds < self.foe.life then
    return
  end
  self.store.thrown, turn.skip = true, true
  game:chronicle("Typhon tears a peak from Olympos, and brings it down on them.")
  for _, hero in ipairs(party.fighters) do
    if not hero:save(self.params.need, "dodging the mountain", { grave = hero.life <= self.params.wounds }) then
      hero:wound(self.params.wounds)
    end
  end
end

return typhon

-- After the volley, and ahead of its first attacks, the foe deals params.blows blows, one
-- each to the heroes with most life.
local first_strike = {}

function first_strike:foe_turn()
  if game.encounter.round > 1 then
    return
  end
  local waiting = {}
  for _, hero in ipairs(party.fighters) do
    waiting[#waiting + 1] = hero:may("targeted") and hero or nil
  end
  game:say(string.format("The fight opens with %d extra blow%s at the party.", self.params.blows, self.params.blows == 1 and "" or "s"))
  for _ = 1, math.min(self.params.blows, #waiting) do
    local best = 1
    for i, hero in ipairs(waiting) do
      best = hero.life > waiting[best].life and i or best
    end
    self.foe:strike(table.remove(waiting, best))
  end
end

return first_strike

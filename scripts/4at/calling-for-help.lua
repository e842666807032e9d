-- In its first turn after being hurt, the foe is joined by params.count of params.monster.
local calling = {}

function calling:foe_turn(turn)
  if self.foe.wounds > 0 and not self.store.called and not turn.shaken then
    self.store.called = true
    game:say(self.foe.name .. " bellows for help.")
    game.encounter:summon(self.params.monster, game:roll(self.params.count, "how many come", { purpose = "count" }))
  end
end

return calling

-- After params.rounds rounds, the current ends the fight.
local skylla = {}

function skylla:foe_turn()
  if game.encounter.round > self.params.rounds then
    game:chronicle("They fight off Skylla's six heads until the current drags their ship out of her reach.")
    game.encounter:finish("passed")
  end
end

return skylla

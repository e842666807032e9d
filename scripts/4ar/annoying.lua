-- Each blow that Ratatoskr dodges costs the foes one that is still to come.
local annoying = {}

function annoying:after_defence(blow)
  if not blow.wounded and blow:is("foe-turn") then
    game.encounter:cancel_blow()
  end
end

return annoying

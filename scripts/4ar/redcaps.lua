-- A kill ends their blows for the round.
local redcaps = {}

function redcaps:hero_lost(loss)
  if loss.foe == self.foe and game.encounter:cancel_blows() > 0 then
    game:say("The redcaps stop to dance over their kill, and strike no more blows this round.")
  end
end

return redcaps

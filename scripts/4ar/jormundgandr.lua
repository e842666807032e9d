-- Before Ragnarök he cannot die, and dives once he has taken enough wounds.
-- During it he fights to the death.
local serpent = {}

function serpent:reaction(encounter)
  if game.phase == "ragnarok" then
    encounter.reaction = "fight-to-the-death"
  end
end

function serpent:before_foe_wounded(hit)
  if game.phase ~= "ragnarok" and self.foe.wounds + hit.wounds >= self.params.retreats_at then
    game:say("The serpent has had enough, and dives.")
    hit.rout = true
  end
end

return serpent

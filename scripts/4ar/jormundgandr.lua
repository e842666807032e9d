-- Before Ragnarök he cannot die, and dives once he has taken enough wounds.
-- During it he fights to the death, and his death pays every hero.
local serpent = {}

function serpent:reaction(encounter)
  if game.phase == "ragnarok" then
    encounter.reaction = "fight-to-the-death"
  end
end

function serpent:foe_damaged(hit)
  if game.phase ~= "ragnarok" and self.foe.hurt + hit.wounds >= self.params.retreats_at then
    game:say("The serpent has had enough, and dives.")
    hit.rout = true
  end
end

function serpent:foe_defeated(hit)
  if hit.how == "slain" then
    for _, hero in ipairs(party.heroes) do
      hero:earn(self.params.reward, self.name)
    end
  end
end

return serpent

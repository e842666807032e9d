-- Before Ragnarök he cannot die, and flees once he has taken enough wounds. During it
-- he fights to the death. Either way he makes no morale roll.
local serpent = {}

local function count_down(wounds)
  game:say(string.format("Wounds still needed to drive him off: %d.", wounds))
end

function serpent:reaction(encounter)
  if game.phase == "ragnarok" then
    encounter.reaction = "fight-to-the-death"
  end
end

function serpent:fight_start(encounter)
  encounter:fight(true)
  if game.phase ~= "ragnarok" then
    count_down(self.params.retreats_at)
  end
end

function serpent:before_foe_wounded(hit)
  if game.phase == "ragnarok" then
    return
  end
  local needed = self.params.retreats_at - self.foe.wounds - hit.wounds
  if needed > 0 then
    count_down(needed)
  else
    game:say(self.foe.name .. " has had enough, and flees into the deep.")
    hit.rout = true
  end
end

return serpent

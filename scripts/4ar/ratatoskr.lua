-- Before Ragnarök he brings an errand. During it he joins on a 5 or more, with +1
-- for each errand done.
local squirrel = {}

-- Counts the errands in a state, or with nil those not yet given.
local function errands(state)
  local count = 0
  for _, id in pairs(game:entry("table", "ratatoskr-quests").rows) do
    count = count + (game:quest_state(id) == state and 1 or 0)
  end
  return count
end

function squirrel:run()
  if self.store.joined then
    return game:say("The branches are empty, for Ratatoskr has already joined the fight.")
  end
  game:say("Ratatoskr drops from the branches, out of breath.")
  if game.phase ~= "ragnarok" then
    if errands(nil) == 0 then
      return game:say("The gods have nothing more to ask.")
    end
    game:chronicle("The squirrel Ratatoskr brings them an errand from the gods.")
    game:play("ratatoskr-quests")
  elseif game:roll("1d6+" .. errands("done"), "Ratatoskr joins on 5+", { purpose = "ratatoskr" }) >= 5 then
    self.store.joined = true
    party:join("ratatoskr")
  else
    game:say("He looks the party over, and scurries off.")
  end
end

return squirrel

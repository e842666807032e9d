-- Before Ragnarök he brings an errand. During it he joins on a 5 or more, with +1
-- for each errand done.
local squirrel = {}

local function errands_done()
  local done = 0
  for _, id in pairs(game:entry("table", "ratatoskr-quests").rows) do
    done = done + (game:quest_state(id) == "done" and 1 or 0)
  end
  return done
end

function squirrel:run()
  if game.phase ~= "ragnarok" then
    game:play("ratatoskr-quests")
  elseif not self.store.joined and game:roll("1d6+" .. errands_done(), "he joins on 5+", { purpose = "ratatoskr" }) >= 5 then
    self.store.joined = true
    party:join("ratatoskr")
  end
end

return squirrel

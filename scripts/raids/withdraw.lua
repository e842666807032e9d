-- Ends a raid with no assault and no reward.
local keepers = import("keepers")
local story = import("story")
local venture = import("venture")

local withdraw = { barred = venture.not_raiding }

function withdraw:run()
  local raid = game.store.raid
  game:chronicle("The warband turns back from " .. raid.name .. " with nothing.")
  story.tell(story.passage("empty-return", raid), keepers.at_end(raid))
  game:outcome(false)
  game.store.raid = nil
end

return withdraw

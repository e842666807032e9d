-- Ends a raid with no assault and no reward.
local venture = import("venture")

local withdraw = { barred = venture.not_raiding }

function withdraw:run()
  game:chronicle("The warband turns back from " .. game.store.raid.name .. " with nothing.")
  game:outcome(false)
  game.store.raid = nil
end

return withdraw

-- Begins a raid on a target.
local venture = import("venture")
local warband = import("warband")

local raid = {}

local targets = { "the island monastery", "the river market", "the rival jarl's hall", "the troll's den", "the salt town", "the hill fort" }

function raid:barred()
  return warband.empty() or venture.busy()
end

function raid:run()
  local begun = venture.begin("the target's", targets, false)
  game:chapter("The raid on " .. begun.name)
  game:chronicle(string.format("The warband sets out to raid %s.", begun.name))
  game:say(string.format("The target's rating is %d, so rolls must reach a rollover of %d.", begun.rating, begun.rollover))
  game:say("Prepare the way with `try`, one skill at a time, and then `assault`.")
end

return raid

-- Begins a raid on a target.
local keepers = import("keepers")
local story = import("story")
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
  story.tell(string.format("The warband sets out to raid %s.", begun.name), story.passage("setting-out", begun))
  story.tell(keepers.at_start(begun))
  game:say(string.format("The target's rating is %d, so rolls must reach a rollover of %d.", begun.rating, begun.rollover))
  game:say("The heroes and the Skald take turns to choose a roll with `scene`, the heroes first. Then comes the `assault`.")
end

return raid

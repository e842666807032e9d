-- Begins the defence of the home.
local keepers = import("keepers")
local settlement = import("settlement")
local story = import("story")
local venture = import("venture")
local warband = import("warband")

local defend = {}

local invaders = { "the sea king's fleet", "the outlaws of the fell", "the rival jarl's men", "the winter wolves" }

function defend:barred()
  return warband.empty() or settlement.missing() or venture.busy()
end

function defend:run()
  local begun, home = venture.begin("the invaders'", invaders, true), game.store.home.name
  game:chapter("The defence of " .. home)
  story.tell(story.passage("alarm", begun), string.format("The warband makes ready to hold %s against %s.", home, begun.name))
  story.tell(keepers.at_start(begun))
  game:say(string.format("The invaders' rating is %d, so the heroes' rolls must reach %d.", begun.rating, begun.rollover))
  game:say("The heroes and the Skald take turns to choose a roll with `scene`, the heroes first. Then comes the `stand`.")
end

return defend

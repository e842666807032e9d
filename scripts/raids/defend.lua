-- Begins the defence of the home.
local settlement = import("settlement")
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
  game:chronicle(string.format("The warband makes ready to hold %s against %s.", home, begun.name))
  game:say(string.format("The invaders' rating is %d, so the heroes' rolls must reach %d.", begun.rating, begun.rollover))
  game:say("Make ready with `try`, one skill at a time, and then `stand`.")
end

return defend

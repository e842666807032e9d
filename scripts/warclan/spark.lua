-- Each point by which a roll beats its target is 1 Godspark.
local sides = import("sides")

local spark = { barred = sides.idle }

local HIGHEST = 40

function spark:run()
  local side = sides.ask("Which clan rolled?", sides.pool)
  local needed = game:ask_number({ id = "needed", text = "What did the action need?", min = 0, max = HIGHEST })
  local rolled = game:ask_number({ id = "rolled", text = "What was the roll, with its modifiers?", min = 0, max = HIGHEST })
  if rolled <= needed then
    return game:say(string.format("%d is not above %d: no Godspark. The pool of %s stays at %d.", rolled, needed, side.name, side.spark))
  end
  side.spark = side.spark + rolled - needed
  game:say(string.format("A roll of %d against %d earns %d Godspark. The pool of %s is now %d.",
    rolled, needed, rolled - needed, side.name, side.spark))
end

return spark

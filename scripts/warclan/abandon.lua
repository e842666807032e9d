-- Calls a game off, so that it counts for nothing.
local sides = import("sides")

local abandon = { barred = sides.idle }

function abandon:run()
  game.store.battle = nil
  game:record("The game is called off, with no victor and no Glory.")
end

return abandon

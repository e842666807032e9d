-- Calls a game off, so that it counts for nothing.
local sides = import("sides")

local abandon = { barred = sides.idle }

function abandon:run()
  if not game:confirm({ id = "sure", text = "Call the game off, and forget its scores?" }) then
    return game:say("The game goes on.")
  end
  game.store.battle = nil
  game:chronicle("The game is called off, with no victor and no Glory.")
end

return abandon

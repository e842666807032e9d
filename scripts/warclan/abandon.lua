-- Calls a game off, so that it counts for nothing.
local sides = import("sides")

local abandon = { barred = sides.idle }

function abandon:run()
  local sure = game:confirm({
    id = "sure", text = "Call the game off, and forget its scores?",
    yes = { label = "Call it off", text = "the game counts for nothing", warning = "No clan earns any Glory from it." },
    no = { label = "Play on", text = "the scores stand" },
  })
  if not sure then
    return game:say("The game goes on.")
  end
  game.store.battle = nil
  game:chronicle("The game is called off, with no victor and no Glory.")
end

return abandon

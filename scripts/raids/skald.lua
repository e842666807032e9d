-- Says who takes the Skald's turns: Norn, or one of the players.
local turns = import("turns")

local skald = {}

function skald:run()
  game.store.skald = game:ask({
    id = "skald", text = "Who is the Skald?", default = game.store.skald,
    options = {
      { id = "norn", label = "Norn", text = "Norn chooses every second roll, and tells its scene" },
      { id = "player", label = "A player", text = "someone at the table chooses and tells" },
    },
  })
  game:say(turns.alone() and "Norn is the Skald." or "A player is the Skald. Norn tells a scene only when it is asked to.")
end

return skald

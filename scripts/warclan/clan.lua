-- Founds a clan, and makes it the one being worked on.
local clans = import("clans")

local clan = { barred = clans.crowded }

function clan:run()
  local founded = clans.add(false)
  game.store.current = founded.id
  game:chronicle(string.format("The clan %s is founded, with %d Glory.", founded.name, founded.glory))
  game:say("It needs a leader first: `hire jarl`.")
end

return clan

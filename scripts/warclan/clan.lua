-- Founds a clan, and makes it the one being worked on.
local clans = import("clans")

local clan = { barred = clans.crowded }

function clan:run()
  local founded = clans.add(false)
  game.store.current = founded.id
  game:chronicle(string.format("The clan %s is founded.", founded.name))
  game:say(string.format("It has %d Glory to spend, and needs a leader first: `hire jarl`.", founded.glory))
end

return clan

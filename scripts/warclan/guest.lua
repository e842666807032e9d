-- Adds a clan with no roster, which can play at once.
local clans = import("clans")

local guest = { barred = clans.crowded }

function guest:run()
  game:chronicle(string.format("The clan %s comes as a guest.", clans.add(true).name))
  game:say("Its roster stays on paper, and it is ready for `battle`.")
end

return guest

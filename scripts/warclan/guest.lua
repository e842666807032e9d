-- Adds a clan with no roster, which can play at once.
local clans = import("clans")

local guest = { barred = clans.crowded }

function guest:run()
  game:chronicle(string.format("The clan %s comes as a guest, with its roster on paper.", clans.add(true).name))
end

return guest

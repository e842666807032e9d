-- Changes a clan's Glory, for the campaign rules that this pack does not cover.
local clans = import("clans")

local glory = { barred = clans.closed }

local MOST_AT_ONCE = 1000

function glory:run()
  local clan = clans.current()
  local amount = game:ask_number({
    id = "amount", text = string.format("The clan has %d Glory. Add how much? A minus sign spends.", clan.glory),
    min = -clan.glory, max = MOST_AT_ONCE, default = 0,
  })
  game:say(clans.earn(clan, amount))
end

return glory

-- Removes a piece from the Treasure Hall.
local clans = import("clans")
local gear = import("gear")
local lists = import("lists")

local discard = {}

function discard:barred()
  return clans.closed() or #clans.current().hall == 0 and "the Treasure Hall is empty; stow a thing there first"
end

function discard:run()
  local clan = clans.current()
  local piece, place = lists.ask(clan.hall, {
    id = "gear", text = "What is discarded?", describe = gear.describe, warning = clans.no_refund(clan),
  })
  table.remove(clan.hall, place)
  game:say("The " .. piece.name .. " is gone." .. (piece.paid > 0 and " " .. clans.refund(clan, piece.paid) or ""))
end

return discard

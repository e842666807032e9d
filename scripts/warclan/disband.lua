-- Removes a clan. If it was being worked on, the first other with a roster takes its place.
local clans = import("clans")
local lists = import("lists")

local disband = {}

function disband:barred()
  return clans.busy() or #game.store.clans == 0 and "there is no clan to disband"
end

function disband:run()
  local all = game.store.clans
  local clan, place = lists.ask(all, { id = "clan", text = "Which clan is disbanded?" })
  local sure = game:confirm({
    id = "sure", text = "Disband " .. clan.name .. ", with all that it has?",
    yes = { label = "Disband it", text = "remove the clan", warning = "Its warriors, gear and Glory are lost." },
    no = { label = "Keep it", text = "nothing changes" },
  })
  if not sure then
    return game:say("The clan stays.")
  end
  table.remove(all, place)
  game:chronicle("The clan " .. clan.name .. " is disbanded.")
  if game.store.current == clan.id then
    game.store.current = lists.map(all, function(other) return not other.guest and other.id end)[1]
    if game.store.current then
      game:say("Now working on " .. clans.current().name .. ".")
    end
  end
end

return disband

-- Chooses the clan to work on.
local clans = import("clans")
local lists = import("lists")

local switch = {}

local function barred(clan)
  return clan.guest and clan.name .. " is a guest, with no roster here" or clan.id == game.store.current and "you are working on that clan already"
end

function switch:barred()
  return clans.busy() or not lists.any(game.store.clans, barred) and "there is no other clan with a roster; found one with: clan NAME"
end

function switch:run()
  local clan = lists.ask(game.store.clans, { id = "clan", text = "Which clan will you work on?", barred = barred })
  game.store.current = clan.id
  game:say(string.format("Now working on %s, with %d Glory. %s", clan.name, clan.glory, clans.readiness(clan)))
end

return switch

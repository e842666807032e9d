-- Every clan with its Glory and its record, and how the last game ended.
local clans = import("clans")
local lists = import("lists")

local sheet = {}

local function row(clan)
  local lacks = clans.lacks(clan)
  local name = clan.name .. (clan.id == game.store.current and " (current)" or "")
  return { name, clan.guest and "guest" or #clan.warriors, clan.glory, clan.games, clan.wins, lacks and "needs " .. lacks or "ready" }
end

function sheet:show(page)
  if #game.store.clans == 0 then
    return page:text("There is no clan yet. Found one with `clan`.")
  end
  page:table({ "Clan", "Models", "Glory", "Games", "Won", "State" }, lists.map(game.store.clans, row))
  local last = game.store.last
  if last then
    page:text(string.format("Last game: %s, a %s%s.", last.scenario, last.victory, last.winner and " victory for " .. last.winner or ""))
    page:text(({ yes = "It had optional encounters.", no = "It had no optional encounters." })[last.encounters or ""] or "")
  end
end

return sheet

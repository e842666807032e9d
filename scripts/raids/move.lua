-- Moves the warband to another settlement that it has. The home that it leaves keeps its upgrades.
local settlement = import("settlement")
local venture = import("venture")

local move = {}

function move:barred()
  return venture.busy() or #settlement.others() == 0 and "the warband has no other settlement; a triumph in a raid can win one"
end

function move:run()
  local others, options, places = settlement.others(), {}, {}
  for i, other in ipairs(others) do
    local id = game:id(other.name)
    id = places[id] and id .. "-" .. i or id
    options[i], places[id] = { id = id, label = other.name, text = "rating " .. settlement.rating(other) }, i
  end
  local home = table.remove(others, places[game:ask({ id = "home", text = "Where does the warband move?", options = options })])
  others[#others + 1] = game.store.home
  game.store.home, game.store.holdings = home, others
  for _, hero in ipairs(game.store.heroes) do
    hero.boon = hero.boon and settlement.has(hero.boon) and hero.boon or nil
  end
  game:chronicle(string.format("The warband moves its home to %s.", home.name))
  game:say(string.format("Its rating is %d. A hero can hold only a bonus that is built there, and `boon` chooses it.", settlement.rating()))
end

return move

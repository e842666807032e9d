-- The prices of improving a clan's god powers between games. The excerpts have none, so each is asked for once.
local clans = import("clans")
local costs = import("costs")

local advances = {}

local MOST_GLORY = 10000

--- Returns an [advance.ID] as `costs` takes it.
---@param id "gain"|"cheapen"|"imprint"
---@return table
function advances.price(id)
  local entry = game:entry("advance", id)
  entry.unit, entry.lowest, entry.most = "Glory", 0, MOST_GLORY
  return entry
end

--- Returns the Godspark by which a power is made cheaper, as `costs` takes it.
---@return table
function advances.discount()
  return {
    id = "discount", name = "Each discount", cost = game:entry("advance", "cheapen").step, unit = "Godspark", most = costs.MOST_GODSPARK,
    question = "By how much Godspark does a power become cheaper each time?", verb = "takes off",
  }
end

local function too_dear(price, clan)
  return (costs.known(price) or 0) > clan.glory and string.format("it costs %d Glory, and the clan has %d", costs.known(price), clan.glory)
end

--- Returns why the current clan cannot have an advance now, or nothing.
---@param id string
---@return string?
function advances.barred(id)
  local clan = clans.current()
  return clans.closed() or clan.games == 0 and "the clan " .. clan.name .. " must finish a game first" or too_dear(advances.price(id), clan) or nil
end

--- Returns the notes for an advance's first question: who pays, and how much.
---@param id string
---@return string[]
function advances.notes(id)
  local clan, cost = clans.current(), costs.known(advances.price(id))
  return { string.format("The clan %s has %d Glory. %s", clan.name, clan.glory, cost and "This costs " .. cost .. "." or "The price is asked next.") }
end

--- Returns an advance's price, asking if it is not known. If the clan cannot pay, it says so and returns nothing.
---@param id string
---@return integer?
function advances.quote(id)
  local price, clan = advances.price(id), clans.current()
  local cost = costs.known(price) or costs.ask(price, price.unit, price.most, "If your rulebook takes no Glory for it, enter 0.")
  if cost <= clan.glory then
    return cost
  end
  game:say(string.format("%s costs %d Glory, and the clan has %d. Nothing is spent, and the price is remembered.", price.name, cost, clan.glory))
end

--- Has the current clan pay a price, and says so.
---@param cost integer
function advances.pay(cost)
  game:say(cost > 0 and clans.earn(clans.current(), -cost) or "It costs no Glory.")
end

return advances

-- Lowers the base cost of one of a clan's god powers between games, for that clan alone.
local advances = import("advances")
local clans = import("clans")
local costs = import("costs")
local gods = import("gods")
local lists = import("lists")

local cheapen = {}

local function at_least(power)
  local cost = gods.cost(clans.current(), power)
  return cost and cost <= gods.least() and string.format("%s costs %d Godspark, and can go no lower", power.name, cost)
end

function cheapen:barred()
  return advances.barred("cheapen") or not lists.any(gods.of(clans.current()), at_least) and "none of the clan's powers can go any lower"
end

function cheapen:run()
  local clan, discount = clans.current(), advances.discount()
  local power = lists.ask(gods.of(clan), {
    id = "power", text = "Which power becomes cheaper?", notes = advances.notes("cheapen"), default = false,
    describe = function(each) return gods.show_cost(clan, each) end, barred = at_least,
  })
  local cost = advances.quote("cheapen")
  if not cost then
    return
  end
  local step = costs.known(discount) or costs.ask(discount, discount.unit, discount.most)
  local before = gods.cost(clan, power) or costs.ask(power, "Godspark", costs.MOST_GODSPARK)
  if at_least(power) then
    return game:say(at_least(power) .. ". Nothing is spent.")
  end
  clan.discounts = clan.discounts or {}
  clan.discounts[power.id] = (clan.discounts[power.id] or 0) + math.min(step, before - gods.least())
  game:chronicle(string.format("%s now costs the clan %s %d Godspark, down from %d.", power.name, clan.name, gods.cost(clan, power), before))
  advances.pay(cost)
end

return cheapen

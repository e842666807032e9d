-- Pays for a god power and its boosts from the pool. A guest's powers are on paper, so a guest may name any.
local costs = import("costs")
local gods = import("gods")
local lists = import("lists")
local sides = import("sides")

local invoke = {}

local function powers_of(side)
  local clan = sides.clan(side)
  return clan.guest and game:entries("power") or gods.of(clan)
end

local function too_dear(power, side)
  return (gods.cost(sides.clan(side), power) or 1) > side.spark
    and string.format("%s (%s) is beyond a pool of %d", power.name, gods.show_cost(sides.clan(side), power), side.spark)
end

local function drained(side)
  return not lists.any(powers_of(side), function(power) return too_dear(power, side) end)
    and string.format("the pool of %s is %d, too little for any of its powers", side.name, side.spark)
end

-- With nothing to spare the question is not put, though a 0 typed ahead still answers it.
local function ask_steps(text, most)
  if most == 0 then
    local none = { id = "0", label = "No boost", text = "use the power as it is" }
    return tonumber(game:ask({ id = "boost", text = text .. " There is no Godspark to spare.", options = { none } }))
  end
  return game:ask_number({ id = "boost", text = text, min = 0, max = most, default = 0 })
end

-- Returns the Godspark spent on boosts, and each boost as a term of the sum.
local function ask_boosts(power, spare)
  if not power.boosts then
    local extra = ask_steps("How much more Godspark goes on boosts?", spare)
    return extra, extra > 0 and string.format(" + %d for boosts", extra) or ""
  end
  local spent, terms = 0, ""
  for _, id in ipairs(power.boosts) do
    local boost = game:entry("boost", id)
    local text = string.format("How many boosts of %s %+d, at %d Godspark each?", boost.stat, boost.step, boost.cost)
    local steps = ask_steps(text, math.floor((spare - spent) / math.max(boost.cost, 1)))
    if steps > 0 then
      spent, terms = spent + steps * boost.cost, terms .. string.format(" + %d for %s %+d", steps * boost.cost, boost.stat, steps * boost.step)
    end
  end
  return spent, terms
end

function invoke:barred()
  return sides.none(drained, "no clan has the Godspark for a power; gain some with: spark CLAN NEEDED ROLLED")
end

function invoke:run()
  local side = sides.ask("Which clan calls on a power?", sides.pool, drained)
  local power = lists.ask(powers_of(side), {
    id = "power", text = string.format("Which power? The pool is %d.", side.spark),
    describe = function(each) return gods.show_cost(sides.clan(side), each) end,
    barred = function(each) return too_dear(each, side) end,
  })
  if not costs.known(power) then
    costs.ask(power, "Godspark", costs.MOST_GODSPARK)
  end
  local cost = gods.cost(sides.clan(side), power)
  if cost > side.spark then
    return game:say(too_dear(power, side) .. ". Nothing is spent.")
  end
  local extra, terms = ask_boosts(power, side.spark - cost)
  side.spark = side.spark - cost - extra
  local sum = extra > 0 and cost .. terms .. " = " .. cost + extra or cost
  game:say(string.format("The clan %s invokes %s for %s Godspark, leaving %d.", side.name, power.name, sum, side.spark))
  if power.text then
    game:say((extra > 0 and "Before boosts: " or "") .. power.text)
  end
end

return invoke

-- Gives a clan another god power between games. The price is settled before any die is rolled.
local advances = import("advances")
local clans = import("clans")
local gods = import("gods")

local gain = {}

local rolled = { id = "rolled", name = "Roll for it", text = "roll d66" }

function gain:barred()
  return advances.barred("gain") or #gods.of(clans.current()) >= #game:entries("power") and "the clan has every god power"
end

function gain:run()
  local clan, text = clans.current(), "Which power does the clan gain?"
  local power = gods.choose(gods.of(clan), { text = text, notes = advances.notes("gain"), default = false, first = rolled })
  local cost = advances.quote("gain")
  if not cost then
    return
  end
  power = power == rolled and gods.roll(gods.of(clan), text) or power
  table.insert(clan.powers, power.id)
  game:chronicle(string.format("The clan %s gains the god power %s.", clan.name, power.name))
  advances.pay(cost)
end

return gain

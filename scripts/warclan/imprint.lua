-- Imprints one of a clan's god powers on a warrior between games, for good.
local advances = import("advances")
local clans = import("clans")
local gods = import("gods")
local lists = import("lists")
local warriors = import("warriors")

local imprint = {}

local function has(warrior, power)
  return (warrior.imprints or {})[power.id] and string.format("%s is imprinted on %s already", power.name, warrior.name)
end

local function on_all(power)
  return not lists.any(clans.current().warriors, function(warrior) return has(warrior, power) end)
    and power.name .. " is imprinted on every warrior already"
end

function imprint:barred()
  return advances.barred("imprint") or clans.empty() or not lists.any(gods.of(clans.current()), on_all) and "every warrior has every power"
end

function imprint:run()
  local clan = clans.current()
  local power = lists.ask(gods.of(clan), {
    id = "power", text = "Which power is imprinted?", notes = advances.notes("imprint"), describe = function(each) return each.text end,
    barred = on_all,
  })
  local warrior = lists.ask(clan.warriors, {
    id = "warrior", text = "On whom?", default = false, describe = warriors.describe, barred = function(each) return has(each, power) end,
  })
  local cost = advances.quote("imprint")
  if not cost then
    return
  end
  warrior.imprints = warrior.imprints or {}
  warrior.imprints[power.id] = true
  game:chronicle(string.format("%s is imprinted on %s of the clan %s.", power.name, warrior.name, clan.name))
  advances.pay(cost)
  game:say(game:entry("advance", "imprint").effect or "The roster now shows it. What an imprint does in play is in your rulebook.")
end

return imprint

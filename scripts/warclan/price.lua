-- Enters or corrects a cost that the content lacks. A power is offered once a clan has it or has paid for it, and the
-- advances once a clan with a roster has played.
local advances = import("advances")
local costs = import("costs")
local lists = import("lists")

local price = {}

local function powers_in_play()
  local held = {}
  for _, clan in ipairs(game.store.clans) do
    for _, id in ipairs(clan.powers) do
      held[id] = true
    end
  end
  return lists.map(game:entries("power"), function(power) return (held[power.id] or game.store.costs[power.id]) and power end)
end

local function priceable()
  local all = game:entries("warrior")
  for _, entry in ipairs(all) do
    entry.unit, entry.most = "Glory", costs.figure("starting-glory")
  end
  for _, power in ipairs(powers_in_play()) do
    power.unit, power.most = "Godspark", costs.MOST_GODSPARK
    table.insert(all, power)
  end
  if lists.any(game.store.clans, function(clan) return clan.guest or clan.games == 0 end) then
    for _, advance in ipairs(game:entries("advance")) do
      table.insert(all, advances.price(advance.id))
    end
    table.insert(all, advances.discount())
  end
  return all
end

local function fixed(entry)
  return entry.cost and string.format("%s %s %d %s, which only a patch can change", entry.name, entry.verb or "costs", entry.cost, entry.unit)
end

function price:barred()
  return not lists.any(priceable(), fixed) and "the packs give every cost that is needed"
end

function price:run()
  local entry = lists.ask(priceable(), {
    id = "what", text = "Which cost?", describe = function(each) return costs.show(each, each.unit) end, barred = fixed,
  })
  game:say(string.format("%s %s %d %s from now on.", entry.name, entry.verb or "costs", costs.ask(entry, entry.unit, entry.most), entry.unit))
end

return price

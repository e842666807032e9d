-- Gives a clan its starting god powers, all different. They can be taken afresh until its first game.
local clans = import("clans")
local costs = import("costs")
local gods = import("gods")
local lists = import("lists")

local powers = {}

function powers:barred()
  return clans.closed() or clans.current().games > 0 and "a clan's powers are fixed once it has played; gain adds another"
end

function powers:run()
  local clan, taken = clans.current(), {}
  local how = game:ask({
    id = "how", text = "How does the clan come by its god powers?",
    options = {
      { id = "chosen", label = "Choose them", text = "pick each from the list" },
      { id = "rolled", label = "Roll for them", text = "roll d66 for each" },
    },
    notes = { #clan.powers > 0 and "They replace those that it has." or nil },
  })
  for i = 1, costs.figure("powers") do
    local text = string.format("Which is power %d of %d?", i, costs.figure("powers"))
    taken[i] = how == "rolled" and gods.roll(taken, text) or gods.choose(taken, { text = text })
  end
  clan.powers = lists.map(taken, function(power) return power.id end)
  game:chronicle(string.format("The gods grant the clan %s their powers: %s.", clan.name, lists.told(taken)))
  game:say(clans.readiness(clan))
end

return powers

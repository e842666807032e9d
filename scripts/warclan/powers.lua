-- Gives a clan its starting god powers, all different. They can be taken afresh until its first game.
local clans = import("clans")
local costs = import("costs")
local lists = import("lists")

local powers = {}

local function choose(taken)
  return (lists.ask(game:entries("power"), {
    id = "power", text = string.format("Which is power %d of %d?", #taken + 1, costs.figure("powers")),
    describe = function(power) return power.cost and power.cost .. " Godspark. " .. (power.text or "") end,
    barred = function(power) return lists.find(taken, power.id) and "the clan has " .. power.name .. " already" end,
  }))
end

local function roll(taken)
  while true do
    local power = game:entry("power", game:roll_on("god-power"))
    if not power then
      return choose(taken)
    elseif not lists.find(taken, power.id) then
      return power
    end
    game:say("The clan has that one already, and rolls again.")
  end
end

function powers:barred()
  return clans.closed() or clans.current().games > 0 and "a clan's powers are fixed once it has played"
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
    taken[i] = how == "rolled" and roll(taken) or choose(taken)
  end
  clan.powers = lists.map(taken, function(power) return power.id end)
  game:chronicle(string.format("The gods grant the clan %s their powers: %s.", clan.name, lists.told(taken)))
  game:say(clans.readiness(clan))
end

return powers

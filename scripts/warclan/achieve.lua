-- Marks one of a clan's objectives as achieved. Those judged at the end wait for it.
local ending = import("ending")
local lists = import("lists")
local loads = import("loads")
local sides = import("sides")

local achieve = {}

local function closed(objective)
  return objective.done and objective.name .. " is achieved already, and counts only once"
    or ending.judges(objective) and objective.name .. " is judged when the game ends; finish will ask"
end

local function idle(side)
  return not lists.any(side.objectives, closed) and "the clan " .. side.name .. " has no objective left to achieve before the game ends"
end

function achieve:barred()
  return sides.none(idle, "no objective is left to achieve before the game ends; finish will ask about the rest")
end

function achieve:run()
  local side = sides.ask("Which clan has achieved an objective?", nil, idle)
  local objective = lists.ask(side.objectives, {
    id = "objective", text = "Which of its objectives?", barred = closed,
    describe = function(each) return (game:entry("objective", each.id) or {}).text end,
  })
  objective.done = true
  loads.remove(function(load) return load.owner == side.id and loads.kind(load).objective == objective.id end)
  ending.tell_achieved(side, objective)
  game:say(string.format("It now has %s.", lists.count(sides.points(side), "Victory Point")))
end

return achieve

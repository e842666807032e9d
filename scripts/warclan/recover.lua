-- An Incapacitated warrior stands again. What they dropped stays on the ground.
local lists = import("lists")
local models = import("models")
local sides = import("sides")

local recover = {}

local function all_up(side)
  return not lists.any(side.fallen or {}, function(model) return models.dead(side, model) end) and "no warrior of that clan is Incapacitated"
end

function recover:barred()
  return sides.none(all_up, "no warrior is Incapacitated")
end

function recover:run()
  local side = sides.ask("Which clan's warrior recovers?", nil, all_up)
  local model = lists.ask(side.fallen, { id = "warrior", text = "Who recovers?", barred = function(each) return models.dead(side, each) end })
  models.set_state(side, model, nil)
  game:chronicle(string.format("%s of the clan %s is back in the fight.", model.name, side.name))
end

return recover

-- A warrior is killed or Incapacitated, and drops what they carry.
local lists = import("lists")
local loads = import("loads")
local models = import("models")
local sides = import("sides")
local targets = import("targets")

local fall = {}

local states = {
  { id = "killed", name = "Killed", text = "out for the rest of the game" },
  { id = "incapacitated", name = "Incapacitated", text = "down, but may recover" },
}

local function wiped_out(side)
  return not lists.any(models.all(side), function(model) return models.dead(side, model) end) and "every warrior of that clan has been killed"
end

local function let_go(side, model, state)
  local carried = loads.carried(side, model)
  for _, load in ipairs(carried) do
    if not loads.kind(load).kept then
      loads.drop(side, load)
    end
  end
  local kept = loads.names(loads.carried(side, model))
  if kept and state == "killed" then
    loads.remove(function(load) return load.clan == side.id and load.bearer.id == model.id end)
    game:say(string.format("Gone from the game with %s: %s.", model.name, kept))
  elseif kept then
    game:say(string.format("%s still has: %s.", model.name, kept))
  elseif #carried == 0 then
    game:say(model.name .. " was not known to carry a token.")
  end
  for _, kind in ipairs(#carried == 0 and game:entries("load") or {}) do
    if loads.unnamed(side, kind) > 0 then
      game:say(string.format("The clan has a %s with no bearer named. If that is dropped, `lose` takes it off the tally.", kind.name))
    end
  end
end

function fall:barred()
  return sides.none(wiped_out, "every warrior has been killed")
end

function fall:run()
  local side = sides.ask("Which clan's warrior falls?", nil, wiped_out)
  local model = models.ask(side, {
    text = "Who falls?", likely = (loads.carried(side)[1] or {}).bearer, barred = function(each) return models.dead(side, each) end,
    describe = function(each) return loads.names(loads.carried(side, each)) end,
  })
  local state = lists.ask(states, {
    id = "how", text = "Is " .. model.name .. " killed, or Incapacitated?", describe = function(each) return each.text end,
    -- Both stay open for a warrior who is already down, so that a death is never assumed.
    notes = { models.state(side, model) and model.name .. " is Incapacitated already." },
  }).id
  models.set_state(side, model, state)
  game:chronicle(string.format("%s of the clan %s is %s.", model.name, side.name, state == "killed" and "killed" or "Incapacitated"))
  let_go(side, model, state)
  if state == "killed" then
    targets.tell_kill(side, model)
  end
end

return fall

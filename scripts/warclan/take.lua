-- Has a warrior take a token, from its source or from the ground. The table makes any roll.
local lists = import("lists")
local loads = import("loads")
local models = import("models")
local sides = import("sides")
local supply = import("supply")

local take = {}

local function kind_barred(side, model, kind)
  for _, load in ipairs(kind.token and loads.carried(side, model) or {}) do
    if loads.kind(load).token then
      return string.format("%s already carries the %s, and can carry only one", model.name, loads.kind(load).name)
    end
  end
  return (select(2, supply.sources(side, kind)))
end

local function model_barred(side, model)
  local kinds = supply.kinds(side)
  return models.dead(side, model) or models.state(side, model) and model.name .. " is Incapacitated, and must recover first"
    or not lists.any(kinds, function(kind) return kind_barred(side, model, kind) end) and kind_barred(side, model, kinds[1])
end

local function side_barred(side)
  local all, kinds = models.all(side), supply.kinds(side)
  if #kinds == 0 then
    return "neither the scenario nor the objectives of " .. side.name .. " have a token to carry"
  elseif not lists.any(all, function(model) return model_barred(side, model) end) then
    local reasons = lists.map(kinds, function(kind) return (select(2, supply.sources(side, kind))) end)
    return #reasons == #kinds and table.concat(reasons, "; ") or "every warrior of " .. side.name .. " has fallen, or carries a token already"
  end
end

local function tell_progress(side, kind, source)
  if kind.held and source ~= "counted" then
    side.tokens[kind.token] = sides.holds(side, kind.token) + 1
    sides.tell_token(side, "gains", game:entry("token", kind.token))
    game:say("It counts while it is carried, so there is no need to `score` it.")
  elseif kind.needs then
    game:say(string.format("The clan holds %d, and needs %d. %s", #loads.of_kind(side, kind), kind.needs, kind.hint or ""))
  elseif kind.token and not kind.held and game:entry("token", kind.token).once and sides.holds(side, kind.token) > 0 then
    game:say(string.format("The clan has the %s already, and cannot score it again.", game:entry("token", kind.token).name))
  elseif kind.hint then
    game:say(kind.hint)
  end
end

function take:barred()
  return sides.idle() or sides.none(side_barred, side_barred(game.store.battle.sides[1]))
end

function take:run()
  local side = sides.ask("Which clan takes a token?", nil, side_barred)
  local model = models.ask(side, {
    text = "Who takes it?", barred = function(each) return model_barred(side, each) end,
    describe = function(each) return loads.names(loads.carried(side, each)) end,
  })
  local kind = lists.ask(supply.kinds(side), {
    id = "token", text = "What does " .. model.name .. " take?", barred = function(each) return kind_barred(side, model, each) end,
    describe = function(each) return #loads.lying(side, each) > 0 and "one lies on the ground" or "from " .. each.source end,
  })
  local source = lists.ask(supply.sources(side, kind), {
    id = "source", text = "Which " .. kind.name .. " is it?", describe = function(each) return each.name end,
  }).id
  local load = source == "ground" and loads.lying(side, kind)[1] or loads.add(kind, side)
  load.clan, load.bearer = side.id, { id = model.id, name = model.name }
  game:say(string.format("%s of %s %s the %s.", model.name, side.name, source == "ground" and "picks up" or "now carries", kind.name))
  tell_progress(side, kind, source)
end

return take

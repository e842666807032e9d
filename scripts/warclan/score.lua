-- Adds a token to a clan's tally, which may end the game.
local ending = import("ending")
local lists = import("lists")
local loads = import("loads")
local sides = import("sides")

local score = {}

local function had(token, side)
  return token.once and sides.holds(side, token.id) > 0 and string.format("the clan %s has the %s already", side.name, token.name)
end

local function sated(side)
  return not lists.any(sides.tokens(), function(token) return had(token, side) end) and "that clan has every token already"
end

-- Takes off the table the load that a token is scored with, if one is known.
local function use_load(side, token)
  local kind, used = loads.serving(token), nil
  if kind and kind.held then
    used = token.unique and loads.where(function(load) return load.kind == kind.id end)[1] or loads.lying(side, kind)[1]
  elseif kind and #loads.of_kind(side, kind) > 0 then
    used = loads.ask_bearer(side, loads.of_kind(side, kind), "Who brings the " .. kind.name .. "?")
  end
  if used and used.bearer then
    game:say(string.format("%s gives up the %s.", used.bearer.name, kind.name))
  end
  loads.remove(function(load) return load == used end)
end

function score:barred()
  return sides.none(sated, "this scenario has no tokens to score; use points")
end

function score:run()
  local side = sides.ask("Which clan scores?", nil, sated)
  local token = lists.ask(sides.tokens(), { id = "token", text = "What does it gain?", barred = function(each) return had(each, side) end })
  use_load(side, token)
  for _, other in ipairs(token.unique and game.store.battle.sides or {}) do
    other.tokens[token.id] = nil
  end
  side.tokens[token.id] = sides.holds(side, token.id) + 1
  sides.tell_token(side, "gains", token)
  if sides.tally(side) >= (sides.scenario().ends_at or math.huge) then
    game:say("That ends the game at once.")
    ending.play()
  end
end

return score

-- Adds a token to a clan's tally, which may end the game.
local ending = import("ending")
local lists = import("lists")
local sides = import("sides")

local score = {}

local function had(token, side)
  return token.once and sides.holds(side, token.id) > 0 and string.format("the clan %s has the %s already", side.name, token.name)
end

local function sated(side)
  return not lists.any(sides.tokens(), function(token) return had(token, side) end) and "that clan has every token already"
end

function score:barred()
  return sides.none(sated, "this scenario has no tokens to score; use points")
end

function score:run()
  local side = sides.ask("Which clan scores?", nil, sated)
  local token = lists.ask(sides.tokens(), { id = "token", text = "What does it gain?", barred = function(each) return had(each, side) end })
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

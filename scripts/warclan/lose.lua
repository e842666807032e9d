-- Takes a token off a clan's tally, as when the bearer of a troll's head falls.
local lists = import("lists")
local sides = import("sides")

local lose = {}

local function held_by(side)
  return lists.map(sides.tokens(), function(token) return sides.holds(side, token.id) > 0 and token end)
end

local function bare(side)
  return #held_by(side) == 0 and "the clan " .. side.name .. " has no tokens"
end

function lose:barred()
  return sides.none(bare, "no clan has a token to lose")
end

function lose:run()
  local side = sides.ask("Which clan loses a token?", nil, bare)
  local token = lists.ask(held_by(side), { id = "token", text = "What does it lose?" })
  side.tokens[token.id] = side.tokens[token.id] - 1
  sides.tell_token(side, "loses", token)
end

return lose

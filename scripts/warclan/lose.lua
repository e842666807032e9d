-- Takes a token off a clan's tally. A head goes to the ground, and one with no bearer named goes first.
local lists = import("lists")
local loads = import("loads")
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
  local kind = loads.serving(token)
  if kind and kind.held then
    if loads.unnamed(side, kind) == 0 then
      return loads.drop(side, loads.ask_bearer(side, loads.of_kind(side, kind), "Who loses it?"))
    end
    loads.add(kind, side)
  end
  side.tokens[token.id] = side.tokens[token.id] - 1
  sides.tell_token(side, "loses", token)
end

return lose

-- The game under way, which is store.battle, and the clans in it.
local lists = import("lists")

local sides = {}

---@class Side
---@field id string That of its clan.
---@field name string
---@field spark integer Its pool of Godspark.
---@field tokens table<string, integer>
---@field objectives Pick[]
---@field points integer Victory Points from other sources than objectives.
---@field fallen? {id: string, name: string, state: "killed"|"incapacitated"}[]
---@field named? Model[] Those of a guest's warriors who have been named in this game.

---@class Pick An objective that a side has picked.
---@field id string
---@field name string
---@field done boolean
---@field target? Target
---@field conquests? integer

--- Returns why there is no game to act on, or nothing.
---@return string?
function sides.idle()
  return not game.store.battle and "no game is under way; begin one with: battle" or nil
end

--- Returns why a command is of no use to any side, or nothing.
---@param barred fun(side: Side): string?
---@param reason string
---@return string?
function sides.none(barred, reason)
  return sides.idle() or not lists.any(game.store.battle.sides, barred) and reason or nil
end

--- Asks for a side.
---@param text string
---@param describe? fun(side: Side): string
---@param barred? fun(side: Side): string?
---@return Side
function sides.ask(text, describe, barred)
  return (lists.ask(game.store.battle.sides, { id = "clan", text = text, describe = describe, barred = barred }))
end

--- Returns a side's clan.
---@param side Side
---@return Clan
function sides.clan(side)
  return (lists.find(game.store.clans, side.id))
end

--- Returns the scenario being played.
---@return table
function sides.scenario()
  return game:entry("scenario", game.store.battle.scenario) or game:entry("scenario", "other")
end

--- Returns the tokens that the scenario counts.
---@return table[]
function sides.tokens()
  return lists.map(sides.scenario().tokens or {}, function(id) return game:entry("token", id) end)
end

--- Returns how many of a token a side holds.
---@param side Side
---@param id string
---@return integer
function sides.holds(side, id)
  return side.tokens[id] or 0
end

--- Returns a side's Victory Points so far.
---@param side Side
---@return integer
function sides.points(side)
  return side.points + #lists.map(side.objectives, function(objective) return objective.done end)
end

--- Returns the number by which the scenario ranks a side.
---@param side Side
---@return integer
function sides.tally(side)
  local tokens = sides.scenario().tokens
  if not tokens then
    return sides.points(side)
  end
  local sum = 0
  for _, id in ipairs(tokens) do
    sum = sum + sides.holds(side, id)
  end
  return sum
end

--- Returns every side's tally, as a sentence.
---@return string
function sides.standing()
  local parts = lists.map(game.store.battle.sides, function(side) return side.name .. " " .. sides.tally(side) end)
  return sides.scenario().counts .. ": " .. table.concat(parts, ", ") .. "."
end

--- Tells that a side gains or loses a token. The saga keeps only those that can be scored once.
---@param side Side
---@param verb "gains"|"loses"
---@param token table
function sides.tell_token(side, verb, token)
  if token.once then
    game:chronicle(string.format("The clan %s %s the %s.", side.name, verb, token.name))
  else
    game:say(string.format("The clan %s %s one %s.", side.name, verb, token.name))
  end
  game:say(sides.standing())
end

--- Returns a side's pool in words.
---@param side Side
---@return string
function sides.pool(side)
  return side.spark .. " Godspark"
end

return sides

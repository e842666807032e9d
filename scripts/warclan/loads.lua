-- The tokens on the table, which are store.battle.loads. A side's tally may also count heads whose bearers were never named.
local lists = import("lists")
local sides = import("sides")

local loads = {}

---@class Load
---@field kind string The id of a [load.ID].
---@field owner? string The only clan that may carry it.
---@field clan? string Its bearer's.
---@field bearer? Model It lies on the ground if it has none.

--- Returns a load's entry, or a stand-in if its pack has gone.
---@param load Load
---@return table
function loads.kind(load)
  return game:entry("load", load.kind) or { id = load.kind, name = load.kind }
end

--- Returns the loads that pass a test.
---@param test fun(load: Load): any
---@return Load[]
function loads.where(test)
  return lists.map(game.store.battle.loads or {}, function(load) return test(load) and load end)
end

--- Returns what a side carries, or one warrior of it.
---@param side Side
---@param model? Model
---@return Load[]
function loads.carried(side, model)
  return loads.where(function(load) return load.clan == side.id and (not model or load.bearer.id == model.id) end)
end

--- Returns a side's carried loads of one kind.
---@param side Side
---@param kind table
---@return Load[]
function loads.of_kind(side, kind)
  return loads.where(function(load) return load.clan == side.id and load.kind == kind.id end)
end

--- Returns the loads of a kind that lie on the ground, and that a side may lift.
---@param side Side
---@param kind table
---@return Load[]
function loads.lying(side, kind)
  return loads.where(function(load) return load.kind == kind.id and not load.bearer and (load.owner or side.id) == side.id end)
end

--- Returns how many of a held kind a side's tally counts with no bearer named.
---@param side Side
---@param kind table
---@return integer
function loads.unnamed(side, kind)
  return kind.held and sides.holds(side, kind.token) - #loads.of_kind(side, kind) or 0
end

--- Returns the kind of load that serves a [token.ID], if any does.
---@param token table
---@return table?
function loads.serving(token)
  return lists.map(game:entries("load"), function(kind) return kind.token == token.id and kind end)[1]
end

--- Puts a new load on the ground.
---@param kind table
---@param side Side The owner, if the load serves an objective.
---@return Load
function loads.add(kind, side)
  local battle, load = game.store.battle, { kind = kind.id, owner = kind.objective and side.id }
  battle.loads = battle.loads or {}
  table.insert(battle.loads, load)
  return load
end

--- Takes out of the game the loads that pass a test.
---@param test fun(load: Load): any
function loads.remove(test)
  if game.store.battle.loads then
    game.store.battle.loads = loads.where(function(load) return not test(load) end)
  end
end

--- Puts a carried load on the ground and says so. One that counts while held comes off the tally.
---@param side Side
---@param load Load
function loads.drop(side, load)
  local kind = loads.kind(load)
  game:say(string.format("%s drops the %s. It lies there until a warrior spends 1 AP to `take` it.", load.bearer.name, kind.name))
  load.clan, load.bearer = nil, nil
  if kind.held then
    side.tokens[kind.token] = sides.holds(side, kind.token) - 1
    sides.tell_token(side, "loses", game:entry("token", kind.token))
  end
end

--- Returns some loads in words, or nothing if there are none.
---@param some Load[]
---@return string?
function loads.names(some)
  return #some > 0 and lists.tallied(lists.map(some, function(load) return loads.kind(load).name end)) or nil
end

--- Asks for one of the bearers of some of a side's loads, and returns the first of those that they carry.
---@param side Side
---@param some Load[]
---@param text string
---@return Load
function loads.ask_bearer(side, some, text)
  local _, place = lists.ask(lists.map(some, function(load) return load.bearer end), {
    id = "warrior", text = text, describe = function(model) return loads.names(loads.carried(side, model)) end,
  })
  return some[place]
end

return loads

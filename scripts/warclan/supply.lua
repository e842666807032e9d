-- Which tokens a side can take, and where each could come from.
local lists = import("lists")
local loads = import("loads")
local sides = import("sides")

local supply = {}

--- Returns the kinds of load that serve the scenario, or an objective that a side has yet to achieve.
---@param side Side
---@return table[]
function supply.kinds(side)
  local tokens = sides.tokens()
  return lists.map(game:entries("load"), function(kind)
    local pick = lists.find(side.objectives, kind.objective)
    return (pick and not pick.done or lists.find(tokens, kind.token)) and kind
  end)
end

local function holder(kind)
  for _, side in ipairs(game.store.battle.sides) do
    local load = loads.of_kind(side, kind)[1]
    if load or loads.unnamed(side, kind) > 0 then
      return load and load.bearer.name .. " of " .. side.name or "the clan " .. side.name
    end
  end
end

-- Returns why no more of a kind can come into the game, or nothing.
local function spent(side, kind)
  local battle, count = game.store.battle, #loads.lying(side, kind)
  if kind.objective then
    local load = loads.of_kind(side, kind)[1]
    return not kind.needs and (load or count > 0) and string.format("the clan has one %s, and %s", kind.name,
      load and load.bearer.name .. " carries it" or "it is on the ground")
  elseif not kind.held then
    return nil
  end
  for _, each in ipairs(battle.sides) do
    count = count + sides.holds(each, kind.token)
  end
  if game:entry("token", kind.token).unique and count > 0 then
    return string.format("there is one %s, and %s", kind.name, holder(kind) and holder(kind) .. " has it" or "it is on the ground")
  end
  return kind.per_clan and battle.encounters ~= "yes" and count >= kind.per_clan * #battle.sides
    and string.format("every %s is taken: unless encounters are agreed there are only %d", kind.name, kind.per_clan * #battle.sides)
end

--- Returns the places from which a side could take a load, and the reason if there are none.
---@param side Side
---@param kind table
---@return {id: "ground"|"counted"|"new", name: string}[], string?
function supply.sources(side, kind)
  local sources, reason = {}, spent(side, kind)
  if #loads.lying(side, kind) > 0 then
    table.insert(sources, { id = "ground", name = "One that was dropped" })
  end
  if loads.unnamed(side, kind) > 0 then
    table.insert(sources, { id = "counted", name = "One that the tally already counts" })
  end
  if not reason then
    table.insert(sources, { id = "new", name = "A new one, from " .. kind.source })
  end
  return sources, #sources == 0 and reason or nil
end

return supply

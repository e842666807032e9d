-- What a side has noted about an objective: its target, or its Conquest tokens.
local lists = import("lists")

local targets = {}

---@class Target
---@field words string As `field` shows it.
---@field clan? string The clan of the enemy who is named.
---@field warrior? string

--- Returns a pick's entry, or an empty one if its pack has gone.
---@param pick Pick
---@return table
function targets.entry(pick)
  return game:entry("objective", pick.id) or {}
end

--- Returns the picks of a side that are not yet achieved, and whose entries have a field.
---@param side Side
---@param field "target"|"conquests"
---@return Pick[]
function targets.open(side, field)
  return lists.map(side.objectives, function(pick) return not pick.done and targets.entry(pick)[field] and pick end)
end

--- Returns what is noted about a pick as a sentence, or nothing.
---@param pick Pick
---@return string?
function targets.note(pick)
  return pick.target and "Target: " .. pick.target.words .. "."
    or pick.conquests and string.format("Conquest tokens standing: %d.", pick.conquests)
end

--- Says which objectives can have a target noted.
function targets.remind()
  for _, side in ipairs(game.store.battle.sides) do
    local open = targets.open(side, "target")
    if #open > 0 then
      game:say(string.format("%s can use `target` to note whom or what these are about: %s", side.name, lists.names(open)))
    end
  end
end

--- Says which objectives a warrior's death bears on. The table knows who struck, so none is achieved here.
---@param side Side
---@param model Model
function targets.tell_kill(side, model)
  for _, other in ipairs(game.store.battle.sides) do
    for _, pick in ipairs(targets.open(other, "target")) do
      if pick.target and pick.target.clan == side.id and pick.target.warrior == model.id then
        game:say(string.format("%s was the target of %s for “%s” %s", model.name, other.name, pick.name, targets.entry(pick).on_kill or ""))
      end
    end
  end
end

return targets

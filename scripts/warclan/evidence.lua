-- What the entries of a game say about an objective that is judged at its end. They may be incomplete, so the table decides.
local lists = import("lists")
local models = import("models")
local sides = import("sides")
local targets = import("targets")

local evidence = {}

local by_objective = {}

by_objective["steel-yourselves"] = function(side)
  local lost, total = models.losses(side)
  return total > 0 and string.format("By the falls entered, %d of its %d Glory is alive, and it needs more than %d.",
    total - lost, total, math.ceil(total / 2))
end

by_objective["slaughter-them-all"] = function()
  local sums = lists.map(game.store.battle.sides, function(side)
    return not sides.clan(side).guest and side.name .. " " .. models.losses(side)
  end)
  return #sums > 0 and "Glory killed from each roster, by the falls entered and whoever struck: " .. table.concat(sums, ", ") .. "."
end

--- Returns a sentence to help judge a pick, or nothing.
---@param side Side
---@param pick Pick
---@return string?
function evidence.about(side, pick)
  return by_objective[pick.id] and by_objective[pick.id](side) or targets.note(pick)
end

return evidence

-- The pool of secondary objectives, and each clan's picks from it.
local costs = import("costs")
local lists = import("lists")

local objectives = {}

local function triggered(a, b)
  return { pairs = a == b, evens = a % 2 == 0 and b % 2 == 0, odds = a % 2 == 1 and b % 2 == 1 }
end

--- Has two clans roll 2d6 each, and returns the pool in the order of the book's table.
---@param rollers Clan[]
---@return table[]
function objectives.roll_pool(rollers)
  local all, rolled = game:entries("objective"), {}
  for _, clan in ipairs(rollers) do
    local faces = game:roll_faces("2d6", "the objectives of " .. clan.name, { purpose = "objectives" })
    local sum = faces[1] + faces[2]
    local by_sum, by_faces, gains = game:row("secondary-objective", sum), triggered(faces[1], faces[2]), {}
    for _, objective in ipairs(all) do
      local why = objective.id == by_sum and sum or objective.trigger and by_faces[objective.trigger] and objective.trigger
      if why then
        gains[#gains + 1] = string.format("%s (%s%s)", objective.name, why, rolled[objective.id] and ", already there" or "")
        rolled[objective.id] = true
      end
    end
    game:say("That gives " .. table.concat(gains, ", ") .. ".")
  end
  return lists.map(all, function(objective) return (rolled[objective.id] or objective.trigger == "always") and objective end)
end

--- Returns a clan's picks. A pool that leaves no choice is taken whole.
---@param clan Clan
---@param pool table[]
---@return {id: string, name: string, done: boolean}[]
function objectives.pick(clan, pool)
  local wanted = costs.figure("picks")
  local picks = #pool <= wanted and pool or {}
  while #picks < math.min(wanted, #pool) do
    picks[#picks + 1] = lists.ask(pool, {
      id = "objective", text = string.format("%s: which is objective %d of %d?", clan.name, #picks + 1, wanted),
      describe = function(objective) return objective.text end,
      barred = function(objective) return lists.find(picks, objective.id) and "the clan has picked that already" end,
    })
  end
  game:say(string.format("The objectives of %s: %s", clan.name, lists.names(picks)))
  return lists.map(picks, function(objective) return { id = objective.id, name = objective.name, done = false } end)
end

return objectives

-- The end of a game: the last objectives, the victor, and Glory.
local clans = import("clans")
local costs = import("costs")
local lists = import("lists")
local sides = import("sides")

local ending = {}

--- Reports whether an objective is judged only when the game ends.
---@param objective {id: string}
---@return boolean?
function ending.judges(objective)
  return (game:entry("objective", objective.id) or {}).at_end
end

local function judge_objectives(side)
  for _, objective in ipairs(lists.map(side.objectives, function(each) return ending.judges(each) and each end)) do
    objective.done = game:confirm({
      id = "achieved", text = string.format("%s: is %s achieved?", side.name, objective.name),
      notes = { game:entry("objective", objective.id).text },
    })
    if objective.done then
      game:chronicle(string.format("%s is achieved by %s.", objective.name, side.name))
    end
  end
end

local function tell_unclaimed(side)
  local unclaimed = lists.map(side.objectives, function(each) return not each.done and not ending.judges(each) and each end)
  if #unclaimed > 0 then
    game:say(string.format("%s: no VP for what was never claimed with achieve: %s", side.name, lists.names(unclaimed)))
  end
end

-- Returns the side with the highest tally and "minor" or "major", or nothing for a draw.
local function victor(scenario)
  local ranked = { unpack(game.store.battle.sides) }
  table.sort(ranked, function(a, b) return sides.tally(a) > sides.tally(b) end)
  local best = ranked[1]
  local lead = sides.tally(best) - sides.tally(ranked[2])
  if lead > 0 then
    local major = lead >= (scenario.major_lead or 0) and sides.tally(best) >= (scenario.major_tally or 0)
      and (not scenario.major_token or sides.holds(best, scenario.major_token) > 0)
    return best, major and "major" or "minor"
  end
end

local function reward(side)
  local clan, points, each = sides.clan(side), sides.points(side), costs.figure("glory-per-point")
  clan.games = clan.games + 1
  game:chronicle(string.format("%s: %d VP x %d = %d. %s", side.name, points, each, points * each, clans.earn(clan, points * each)))
  if side.spark > 0 then
    game:say(string.format("Its %d unspent Godspark is lost.", side.spark))
  end
end

--- Ends the game under way, and leaves its result in store.last.
function ending.play()
  local all, scenario = game.store.battle.sides, sides.scenario()
  for _, side in ipairs(all) do
    judge_objectives(side)
    tell_unclaimed(side)
  end
  local winner, degree = victor(scenario)
  game:chronicle(sides.standing() .. " " .. (winner and string.format("A %s victory for %s.", degree, winner.name) or "The game is a draw."))
  if winner then
    sides.clan(winner).wins = sides.clan(winner).wins + 1
    winner.points = winner.points + (scenario[degree .. "_vp"] or 0)
  end
  for _, side in ipairs(all) do
    reward(side)
  end
  game.store.last = { scenario = scenario.name, winner = winner and winner.name, victory = degree or "draw" }
  game.store.battle = nil
end

return ending

-- The end of a game: the last objectives, the victor, and Glory.
local clans = import("clans")
local costs = import("costs")
local evidence = import("evidence")
local lists = import("lists")
local sides = import("sides")

local ending = {}

--- Reports whether an objective is judged only when the game ends.
---@param objective {id: string}
---@return boolean?
function ending.judges(objective)
  return (game:entry("objective", objective.id) or {}).at_end
end

--- Writes in the saga that a side has achieved an objective.
---@param side Side
---@param objective {name: string}
function ending.tell_achieved(side, objective)
  game:chronicle(string.format("The clan %s achieves the objective “%s”%s", side.name, objective.name, objective.name:sub(-1) == "!" and "" or "."))
end

local function judge_objectives(side)
  for _, objective in ipairs(lists.map(side.objectives, function(each) return ending.judges(each) and each end)) do
    objective.done = game:confirm({
      id = "achieved", text = string.format("Has the clan %s achieved “%s”?", side.name, objective.name),
      notes = { game:entry("objective", objective.id).text or objective.name, evidence.about(side, objective) },
      yes = { label = "Achieved", text = "it earns 1 Victory Point" }, no = { label = "Not achieved", text = "it earns nothing" },
    })
    if objective.done then
      ending.tell_achieved(side, objective)
    end
  end
end

local function tell_unclaimed(side)
  local unclaimed = lists.map(side.objectives, function(each) return not each.done and not ending.judges(each) and each end)
  if #unclaimed > 0 then
    game:say(string.format("The clan %s earns nothing for what it never marked with `achieve`: %s", side.name, lists.names(unclaimed)))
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

local function result(winner, degree)
  local all, counts = game.store.battle.sides, sides.scenario().counts
  if not winner then
    return "The battle ends in a draw."
  end
  local beaten = lists.map(all, function(side) return side ~= winner and side end)
  return string.format("The clan %s wins a %s victory over the %s %s, by %d to %s in %s.", winner.name, degree,
    #beaten == 1 and "clan" or "clans", lists.told(beaten), sides.tally(winner),
    lists.join(lists.map(beaten, function(side) return tostring(sides.tally(side)) end)), counts)
end

-- Pays a side its Glory, and returns that as a phrase for the saga if it earned any.
local function reward(side)
  local clan, points, each = sides.clan(side), sides.points(side), costs.figure("glory-per-point")
  clan.games = clan.games + 1
  game:say(string.format("%s: %s, at %d Glory each. %s", side.name, lists.count(points, "Victory Point"), each, clans.earn(clan, points * each)))
  if side.spark > 0 then
    game:say(string.format("Its %d unspent Godspark is lost.", side.spark))
  end
  return points > 0 and string.format("%d Glory to the clan %s", points * each, side.name)
end

local function pay_glory(all)
  local earnings = lists.map(all, reward)
  local unpaid = lists.map(all, function(side) return sides.points(side) <= 0 and side end)
  if #earnings == 0 then
    return game:chronicle(#all == 2 and "Neither clan earns any Glory." or "No clan earns any Glory.")
  end
  local rest = #unpaid == 0 and "" or string.format(#unpaid == 1 and " The clan %s earns none." or " The clans %s earn none.", lists.told(unpaid))
  game:chronicle("The battle brings " .. lists.join(earnings) .. "." .. rest)
end

--- Ends the game under way, and leaves its result in store.last.
function ending.play()
  local all, scenario = game.store.battle.sides, sides.scenario()
  for _, side in ipairs(all) do
    judge_objectives(side)
    tell_unclaimed(side)
  end
  local winner, degree = victor(scenario)
  if not winner then
    game:say(sides.standing())
  end
  game:chronicle(result(winner, degree))
  if winner then
    sides.clan(winner).wins = sides.clan(winner).wins + 1
    winner.points = winner.points + (scenario[degree .. "_vp"] or 0)
  end
  pay_glory(all)
  if lists.any(all, function(side) return sides.clan(side).guest end) then
    game:say("Before the next game, a clan can `gain` a god power, `cheapen` one or `imprint` one.")
  end
  game.store.last = {
    scenario = scenario.name, winner = winner and winner.name, victory = degree or "draw", encounters = game.store.battle.encounters,
  }
  game.store.battle = nil
end

return ending

-- Notes the enemy, the duel or the marker that an objective is about. A new target replaces the old.
local lists = import("lists")
local models = import("models")
local sides = import("sides")
local targets = import("targets")

local target = {}

local LAST_ROUND = 99

local function alive(side)
  return lists.any(models.all(side), function(model) return models.dead(side, model) end)
end

local function enemies(side)
  return lists.map(game.store.battle.sides, function(other) return other ~= side and alive(other) and other end)
end

local function idle(side)
  return #targets.open(side, "target") == 0 and "the clan " .. side.name .. " has no objective left that takes a target"
    or not (alive(side) and #enemies(side) > 0) and "that clan, or every enemy of it, has no warrior left"
end

local function ask_living(side, text)
  return models.ask(side, { text = text, barred = function(model) return models.dead(side, model) end })
end

local function ask_target(side, objective)
  if objective.target == "marker" then
    return { words = game:ask_text({ id = "marker", text = "Which Objective marker?", default = "the nearest marker", rest = true }) }
  end
  local duellist = objective.target == "duel" and ask_living(side, "Who fights the duel for " .. side.name .. "?")
  local others = enemies(side)
  local enemy = #game.store.battle.sides == 2 and others[1] or lists.ask(others, { id = "clan", text = "Of which clan is the target?" })
  local foe = ask_living(enemy, "Which warrior of " .. enemy.name .. " is the target?")
  local words = foe.name .. " of " .. enemy.name .. (duellist and ", to be fought by " .. duellist.name or "")
  if objective.rounds then
    local round = game:ask_number({ id = "round", text = "Which Round is it now?", min = 1, max = LAST_ROUND })
    words = string.format("%s, until the end of Round %d", words, round + objective.rounds)
  end
  return { words = words, clan = enemy.id, warrior = foe.id }
end

function target:barred()
  return sides.none(idle, "no objective in this game is waiting for a target")
end

function target:run()
  local side = sides.ask("Which clan names a target?", nil, idle)
  local pick = lists.ask(targets.open(side, "target"), {
    id = "objective", text = "For which objective?", describe = function(each) return targets.note(each) or targets.entry(each).text end,
  })
  local old = pick.target
  pick.target = ask_target(side, targets.entry(pick))
  game:say(string.format("The target of %s for “%s” is %s.%s", side.name, pick.name, pick.target.words,
    old and " Before, it was " .. old.words .. "." or ""))
end

return target

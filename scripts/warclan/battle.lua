-- Begins a game between two or more clans that are ready for one.
local briefing = import("briefing")
local clans = import("clans")
local lists = import("lists")
local objectives = import("objectives")
local targets = import("targets")

local battle = {}

local done = { id = "done", name = "No more clans" }

local function unready(clan)
  local lacks = clans.lacks(clan)
  return lacks and string.format("the clan %s still needs %s", clan.name, lacks)
end

local function ask_players()
  local players, all = {}, game.store.clans
  local function barred(clan)
    return clan ~= done and (lists.find(players, clan.id) and "that clan is in the game already" or unready(clan))
  end
  while lists.any(all, barred) do
    local clan = lists.ask(#players < 2 and all or { done, unpack(all) }, {
      id = "clan", text = ({ "Which clan plays?", "Against which?" })[#players + 1] or "Does another clan play?", barred = barred,
      describe = function(each) return each == done and "begin with the clans that are named" end,
    })
    if clan == done then
      break
    end
    table.insert(players, clan)
  end
  return players
end

local function tell_scenario(scenario, count)
  game:say(scenario.text or "")
  for _, section in ipairs(briefing.sections(scenario, count)) do
    game:say(section.heading .. ":")
    for _, paragraph in ipairs(section.paragraphs) do
      game:say("  " .. paragraph)
    end
  end
end

local function tell_pool(pool)
  game:say("The objectives to pick from: " .. lists.names(pool))
  for _, objective in ipairs(pool) do
    game:say("  " .. objective.name .. " " .. briefing.terms(objective))
  end
end

function battle:barred()
  local reasons = lists.map(game.store.clans, unready)
  return clans.busy() or #game.store.clans - #reasons < 2 and "a game takes two clans; " .. (reasons[1] or "add one with clan or guest")
end

function battle:run()
  local scenario = lists.ask(game:entries("scenario"), { id = "scenario", text = "Which scenario?", describe = function(each) return each.name end })
  local players = ask_players()
  game:chapter(scenario.name)
  game:chronicle("The clans " .. lists.told(players) .. " meet in battle.")
  tell_scenario(scenario, #players)
  local pool = objectives.roll_pool({ players[1], players[2] })
  tell_pool(pool)
  local sides = lists.map(players, function(clan)
    return { id = clan.id, name = clan.name, spark = 0, tokens = {}, points = 0, objectives = objectives.pick(clan, pool) }
  end)
  game.store.battle = { scenario = scenario.id, pool = lists.map(pool, function(objective) return objective.id end), sides = sides }
  game.store.battle.encounters, game.store.encounters = game.store.encounters, nil
  game:say(briefing.encounters(game.store.battle.encounters))
  targets.remind()
  game:say("Play on the table. `take` and `fall` follow the tokens, `field` shows how things stand, `briefing` repeats the rules, "
    .. "and `finish` ends the game.")
end

return battle

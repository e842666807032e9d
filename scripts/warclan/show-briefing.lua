-- The game under way, with its objectives in full; or any scenario or objective, by name.
local briefing = import("briefing")
local lists = import("lists")
local sides = import("sides")

local sheet = {}

-- A whole name is preferred to a part of one.
local function named(entries, words)
  local id, partly = game:id(words), nil
  for _, entry in ipairs(id ~= "" and entries or {}) do
    for _, name in ipairs({ entry.id, entry.name, unpack(entry.aka or {}) }) do
      if game:id(name) == id then
        return entry
      end
      partly = partly or game:id(name):contains(id) and entry
    end
  end
  return partly
end

local function show_scenario(page, scenario, clans)
  page:heading(scenario.name)
  page:text(scenario.text or "")
  for _, section in ipairs(briefing.sections(scenario, clans)) do
    page:heading(section.heading)
    for _, paragraph in ipairs(section.paragraphs) do
      page:text(paragraph)
    end
  end
end

local function objective_row(id)
  local objective = game:entry("objective", id)
  local pickers = lists.map(game.store.battle.sides, function(side) return lists.find(side.objectives, id) and side end)
  return objective and #pickers > 0 and { objective.name, briefing.terms(objective) .. " Picked by " .. lists.told(pickers) .. "." }
end

function sheet:show(page)
  local battle = game.store.battle
  local scenario, objective = named(game:entries("scenario"), page.words), named(game:entries("objective"), page.words)
  if page.words == "" and battle then
    show_scenario(page, sides.scenario(), #battle.sides)
    page:heading("Encounters")
    page:text(briefing.encounters(battle.encounters))
    page:table({ "Objective", "For 1 Victory Point" }, lists.map(battle.pool, objective_row))
  elseif scenario then
    show_scenario(page, scenario)
  elseif objective then
    page:heading(objective.name)
    page:text(briefing.terms(objective))
    page:text(briefing.WORDS)
  else
    page:text(page.words == "" and "No game is under way. Name a scenario or an objective, as in `briefing 5` or `briefing pillage`."
      or "No scenario or objective has that name.")
    page:table({ "Scenario", "Name" }, lists.map(game:entries("scenario"), function(each) return { each.id, each.name } end))
    page:table({ "Objective", "For 1 Victory Point" },
      lists.map(game:entries("objective"), function(each) return { each.name, briefing.terms(each) } end))
  end
end

return sheet

-- What the table must know to play a scenario, as sections that `battle` tells and `briefing` shows.
local lists = import("lists")

local briefing = {}

briefing.WORDS = "To touch is to be in base-to-base contact, and unengaged means not Engaged in melee."

--- Returns a scenario's sections. With no number of clans, the set-up is that for any number.
---@param scenario table
---@param clans? integer
---@return {heading: string, paragraphs: string[]}[]
function briefing.sections(scenario, clans)
  local setup, rules = { unpack(scenario.setup or {}) }, { unpack(scenario.rules or {}) }
  if scenario.crowd and clans ~= 2 then
    table.insert(setup, scenario.crowd)
  end
  if #rules > 0 then
    table.insert(rules, briefing.WORDS)
  end
  return lists.map({
    { heading = "Set-up", paragraphs = setup },
    { heading = "Special rules", paragraphs = rules },
    { heading = "Victory", paragraphs = { scenario.victory } },
  }, function(section) return #section.paragraphs > 0 and section end)
end

--- Returns all that an [objective.ID] asks.
---@param objective table
---@return string
function briefing.terms(objective)
  return objective.terms or objective.text or ""
end

--- Returns what was agreed about optional encounters, as a sentence.
---@param agreed "yes"|"no"|nil
---@return string
function briefing.encounters(agreed)
  return agreed == "yes" and "Optional encounters are in play: they may turn up at any moment, and attack every clan alike."
    or agreed == "no" and "Optional encounters are left out."
    or "Optional encounters are not yet agreed. All must decide before play: `encounters yes` or `encounters no`."
end

return briefing

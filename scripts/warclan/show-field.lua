-- The game under way: each clan's Godspark, tally, Victory Points and objectives.
local lists = import("lists")
local sides = import("sides")

local sheet = {}

local function row(side)
  local held = lists.map(sides.tokens(), function(token) return token.once and sides.holds(side, token.id) > 0 and token.id end)
  return { side.name, side.spark, sides.tally(side) .. (#held > 0 and " (" .. table.concat(held, ", ") .. ")" or ""), sides.points(side) }
end

local function objective_row(objective)
  return { objective.name, objective.done and "achieved" or (game:entry("objective", objective.id) or {}).text or "" }
end

function sheet:show(page)
  if sides.idle() then
    return page:text("No game is under way. Begin one with `battle`.")
  end
  local scenario, all = sides.scenario(), game.store.battle.sides
  page:heading(scenario.name)
  page:text(scenario.text or "")
  page:table({ "Clan", "Godspark", scenario.tokens and scenario.counts or "Tally", "VP" }, lists.map(all, row))
  for _, side in ipairs(all) do
    page:table({ side.name, "Objective" }, lists.map(side.objectives, objective_row))
  end
end

return sheet

-- The game under way: each clan's Godspark, tally, Victory Points and objectives, and where the tokens are.
local briefing = import("briefing")
local lists = import("lists")
local loads = import("loads")
local models = import("models")
local sides = import("sides")
local targets = import("targets")

local sheet = {}

local function row(side)
  local held = lists.map(sides.tokens(), function(token) return token.once and sides.holds(side, token.id) > 0 and token.id end)
  return { side.name, side.spark, sides.tally(side) .. (#held > 0 and " (" .. table.concat(held, ", ") .. ")" or ""), sides.points(side) }
end

local function objective_row(objective)
  local note = targets.note(objective)
  return { objective.name, objective.done and "achieved" or (targets.entry(objective).text or "") .. (note and " " .. note or "") }
end

-- Returns a row for each warrior who carries something or has fallen.
local function warrior_rows()
  local rows = {}
  for _, side in ipairs(game.store.battle.sides) do
    for _, model in ipairs(models.all(side)) do
      local carries, state = loads.names(loads.carried(side, model)), models.state(side, model)
      rows[#rows + 1] = (carries or state) and { model.name, side.name, state or "standing", carries or "" }
    end
    for _, kind in ipairs(game:entries("load")) do
      local count = loads.unnamed(side, kind)
      rows[#rows + 1] = count > 0 and { "(not named)", side.name, "", kind.name .. (count > 1 and " x" .. count or "") } or nil
    end
  end
  return rows
end

local function on_the_ground()
  local names = lists.map(loads.where(function(load) return not load.bearer end), function(load)
    local owner = lists.find(game.store.battle.sides, load.owner)
    return loads.kind(load).name .. (owner and " of " .. owner.name or "")
  end)
  return #names > 0 and "On the ground: " .. lists.tallied(names) .. "." or ""
end

function sheet:show(page)
  if sides.idle() then
    return page:text("No game is under way. Begin one with `battle`.")
  end
  local scenario, all = sides.scenario(), game.store.battle.sides
  page:heading(scenario.name)
  page:text(scenario.text or "")
  page:table({ "Clan", "Godspark", scenario.tokens and scenario.counts or "Tally", "VP" }, lists.map(all, row))
  page:table({ "Warrior", "Clan", "State", "Carries" }, warrior_rows())
  page:text(on_the_ground())
  for _, side in ipairs(all) do
    page:table({ side.name, "Objective" }, lists.map(side.objectives, objective_row))
  end
  page:text(briefing.encounters(game.store.battle.encounters))
  page:text("`briefing` has the set-up, the special rules and the objectives in full.")
end

return sheet

-- The heroes, their modifiers and purses, and the prizes that they have won.
local settlement = import("settlement")
local warband = import("warband")

local sheet = {}

function sheet:show(page)
  if warband.empty() then
    return page:text("There are no heroes yet. Add one with `hero`.")
  end
  local skills, columns, rows, boons = game:entries("skill"), { "Hero" }, {}, {}
  for _, skill in ipairs(skills) do
    table.insert(columns, skill.name)
  end
  table.insert(columns, "Hacksilver")
  for i, hero in ipairs(game.store.heroes) do
    rows[i] = { hero.name }
    for _, skill in ipairs(skills) do
      table.insert(rows[i], string.format("%+d", hero.skills[skill.id] or 0))
    end
    table.insert(rows[i], hero.silver)
    local boon = settlement.boon(hero)
    if boon then
      table.insert(boons, string.format("%s also has %s from the %s.", hero.name, settlement.gives(boon), boon.name:lower()))
    end
  end
  page:table(columns, rows)
  page:text(table.concat(boons, " "))
  if #game.store.prizes > 0 then
    page:text("Prizes: " .. table.concat(game.store.prizes, "; ") .. ".")
  end
end

return sheet

-- The home's upgrades and keepers, and what is still to build.
local settlement = import("settlement")
local warband = import("warband")

local sheet = {}

function sheet:show(page)
  local home = game.store.home
  if not home then
    return page:text("The warband has no home yet. Name one with `settle`.")
  end
  page:heading(string.format("%s, rating %d", home.name, settlement.rating()))
  if home.ruler then
    page:text("The heroes serve " .. home.ruler .. ", who pays for what is built.")
  end
  local built, unbuilt = {}, {}
  for i, standing in ipairs(home.upgrades) do
    local upgrade = game:entry("upgrade", standing.id)
    built[i] = { standing.name, standing.keeper, upgrade and settlement.gives(upgrade) or "" }
  end
  page:table({ "Upgrade", "Keeper", "Bonus" }, built)
  for _, upgrade in ipairs(game:entries("upgrade")) do
    if not settlement.has(upgrade.id) then
      local needs = upgrade.needs and game:entry("upgrade", upgrade.needs).name or ""
      table.insert(unbuilt, { upgrade.name, upgrade.cost, settlement.gives(upgrade), needs })
    end
  end
  page:table({ "To build", "Cost", "Bonus", "Needs" }, unbuilt)
  page:text(string.format("The heroes have %d hacksilver between them.", warband.wealth()))
  for _, other in ipairs(settlement.others()) do
    page:text(string.format("They could `move` to %s, of rating %d.", other.name, settlement.rating(other)))
  end
end

return sheet

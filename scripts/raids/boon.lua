-- Chooses the one settlement bonus that a hero holds.
local settlement = import("settlement")
local venture = import("venture")
local warband = import("warband")

local boon = {}

local function choices()
  local options = {}
  for _, upgrade in ipairs(game:entries("upgrade")) do
    if settlement.has(upgrade.id) then
      options[#options + 1] = { id = upgrade.id, label = upgrade.name, text = settlement.gives(upgrade) }
    end
  end
  return options
end

function boon:barred()
  return warband.empty() or settlement.missing() or venture.busy() or #choices() == 0 and "the home has no upgrades yet; build one first"
end

function boon:run()
  local hero = warband.ask("Whose bonus changes?", function(each)
    local held = settlement.boon(each)
    return held and settlement.gives(held) or "has none"
  end)
  hero.boon = game:ask({ id = "upgrade", text = "Which bonus does " .. hero.name .. " take?", options = choices(), default = hero.boon })
  local upgrade = settlement.boon(hero)
  game:say(string.format("%s has %s from the %s.", hero.name, settlement.gives(upgrade), upgrade.name:lower()))
end

return boon

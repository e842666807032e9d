-- The home, which is store.home, and the bonuses that it gives.
local figures = import("figures")

local settlement = {}

--- Returns why there is no home to act on, or nothing.
---@return string?
function settlement.missing()
  if not game.store.home then
    return "the warband has no home yet; name one with: settle NAME"
  end
end

--- Returns the home's rating.
---@return integer
function settlement.rating()
  return math.min(figures.get("first-rating") + #game.store.home.upgrades, figures.get("highest-rating"))
end

--- Reports whether an upgrade stands.
---@param id string
---@return boolean
function settlement.has(id)
  for _, built in ipairs(game.store.home.upgrades) do
    if built.id == id then
      return true
    end
  end
  return false
end

--- Returns an upgrade's bonus in words.
---@param upgrade table
---@return string
function settlement.gives(upgrade)
  return string.format("%+d %s", upgrade.bonus, upgrade.skill and game:entry("skill", upgrade.skill).name or upgrade.other or "")
end

--- Returns the upgrade whose bonus a hero holds, if any.
---@param hero Raider
---@return table?
function settlement.boon(hero)
  return hero.boon and game:entry("upgrade", hero.boon)
end

--- Returns what the home adds to a hero's rolls of a skill, and the upgrade's name.
---@param hero Raider
---@param skill string
---@return integer, string
function settlement.bonus(hero, skill)
  local upgrade = settlement.boon(hero)
  if upgrade and upgrade.skill == skill then
    return upgrade.bonus, upgrade.name
  end
  return 0, ""
end

return settlement

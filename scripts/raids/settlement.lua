-- The home, which is store.home, and the bonuses that it gives.
local figures = import("figures")

local settlement = {}

---@class Settlement
---@field name string
---@field upgrades {id: string, name: string, keeper: string}[]
---@field ruler? string Whom the heroes serve there.
---@field prize? string The prize by which it was won.

-- How the prize of a settlement begins.
settlement.PRIZE = "the rule of "

--- Returns why there is no home to act on, or nothing.
---@return string?
function settlement.missing()
  if not game.store.home then
    return "the warband has no home yet; name one with: settle NAME"
  end
end

--- Returns the rating of a settlement, or with none that of the home.
---@param place? Settlement
---@return integer
function settlement.rating(place)
  return math.min(figures.get("first-rating") + #(place or game.store.home).upgrades, figures.get("highest-rating"))
end

--- Returns the warband's settlements besides its home: those in store.holdings, and any more among its prizes.
---@return Settlement[]
function settlement.others()
  local others, known = {}, {}
  for i, place in ipairs(game.store.holdings or {}) do
    others[i], known[place.prize or ""] = place, true
  end
  known[game.store.home and game.store.home.prize or ""] = true
  for _, prize in ipairs(game.store.prizes or {}) do
    if prize:sub(1, #settlement.PRIZE) == settlement.PRIZE and not known[prize] then
      others[#others + 1], known[prize] = { name = prize:sub(#settlement.PRIZE + 1), prize = prize, upgrades = {} }, true
    end
  end
  return others
end

--- Returns what the heroes pay for an upgrade, which is nothing if another rules the home.
---@param upgrade table
---@return integer
function settlement.cost(upgrade)
  return game.store.home.ruler and 0 or upgrade.cost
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

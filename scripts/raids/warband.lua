-- The heroes and their purses.
local warband = {}

---@class Raider
---@field id string
---@field name string
---@field skills table<string, integer> Modifiers by skill.
---@field silver integer
---@field boon? string The upgrade whose bonus they hold.

warband.MOST = 8
warband.MOST_SILVER = 1000000

--- Returns why there is nobody to act, or nothing.
---@return string?
function warband.empty()
  if #game.store.heroes == 0 then
    return "the warband has no heroes yet; add one with: hero NAME"
  end
end

--- Returns the hero with an id, and their place in the warband.
---@param id string
---@return Raider?, integer?
function warband.find(id)
  for i, hero in ipairs(game.store.heroes) do
    if hero.id == id then
      return hero, i
    end
  end
end

--- Asks for a hero, and returns them with their place in the warband.
---@param text string
---@param describe? fun(hero: Raider): string
---@param default? string
---@return Raider, integer
function warband.ask(text, describe, default)
  local options = {}
  for i, hero in ipairs(game.store.heroes) do
    options[i] = { id = hero.id, label = hero.name, text = describe and describe(hero) }
  end
  return warband.find(game:ask({ id = "hero", text = text, options = options, default = default }))
end

--- Asks for a hero's modifier to a skill.
---@param name string
---@param skill table
---@param default integer
---@return integer
function warband.ask_modifier(name, skill, default)
  local text = string.format("%s's modifier to %s (%s)?", name, skill.name, skill.god)
  local notes = skill.ability and { "The divine ability " .. skill.ability .. " counts toward it." }
  return game:ask_number({ id = "modifier", text = text, notes = notes, min = -100, max = 100, default = default })
end

--- Returns all the heroes' hacksilver together.
---@return integer
function warband.wealth()
  local sum = 0
  for _, hero in ipairs(game.store.heroes) do
    sum = sum + hero.silver
  end
  return sum
end

--- Returns an even share for each hero. Odd pieces go one each, from the hero in place `first` onward.
---@param amount integer
---@param first integer
---@return integer[]
function warband.even_shares(amount, first)
  local shares, count = {}, #game.store.heroes
  for i = 1, count do
    shares[i] = math.floor(amount / count) + ((i + count - first) % count < amount % count and 1 or 0)
  end
  return shares
end

--- Adds to each hero's purse the amount in their place, and tells the new totals.
---@param amounts integer[]
function warband.pay(amounts)
  local parts = {}
  for i, hero in ipairs(game.store.heroes) do
    hero.silver = math.min(hero.silver + amounts[i], warband.MOST_SILVER)
    if amounts[i] ~= 0 then
      local verb = amounts[i] > 0 and "gains" or "parts with"
      table.insert(parts, string.format("%s %s %d hacksilver, and now has %d.", hero.name, verb, math.abs(amounts[i]), hero.silver))
    end
  end
  game:say(#parts > 0 and table.concat(parts, " ") or "Nobody's hacksilver changes.")
end

--- Takes a cost that the warband can afford, as evenly as the purses allow.
---@param cost integer
function warband.spend(cost)
  local heroes, poorest, amounts = game.store.heroes, {}, {}
  for i = 1, #heroes do
    poorest[i], amounts[i] = i, 0
  end
  table.sort(poorest, function(a, b) return heroes[a].silver < heroes[b].silver end)
  for paid, i in ipairs(poorest) do
    local part = math.min(heroes[i].silver, math.floor(cost / (#heroes - paid + 1)))
    amounts[i], cost = -part, cost - part
  end
  warband.pay(amounts)
end

return warband

-- One raiding roll. Its margin and the streak move the running total.
local figures = import("figures")
local settlement = import("settlement")
local turns = import("turns")
local venture = import("venture")
local warband = import("warband")

local raiding = {}

local function last_step()
  return game.store.raid.defending and "stand" or "assault"
end

-- Moves the streak on, and returns what the roll is worth, as a number and in words.
local function score(raid, margin)
  local sign = margin >= 0 and 1 or -1
  local length = math.max(raid.streak * sign, 0) + 1
  raid.streak = sign * length
  local worth = sign * figures.reached("band", math.abs(margin)).worth
  if worth == 0 then
    return 0, "no effect"
  elseif length == 1 then
    return worth, string.format("%+d", worth)
  end
  local extra = sign * figures.get("streak") * (game:setting("streaks") == "growing" and length - 1 or 1)
  return worth + extra, string.format("%+d, and %+d for %d in a row", worth, extra, length)
end

--- Returns why no raiding roll can be made, or nothing.
---@return string|false
function raiding.barred()
  return venture.idle() or #select(2, venture.skills()) == 0 and "every skill has had its turn; what is left is " .. last_step()
end

--- Asks who rolls a skill. The default is the hero with the best modifier.
---@param skill table
---@return Raider
function raiding.ask_hero(skill)
  local function modifier(hero)
    return (hero.skills[skill.id] or 0) + settlement.bonus(hero, skill.id)
  end
  local best = game.store.heroes[1]
  for _, hero in ipairs(game.store.heroes) do
    best = modifier(hero) > modifier(best) and hero or best
  end
  return warband.ask("Who rolls " .. skill.name .. "?", function(hero) return string.format("adds %+d", modifier(hero)) end, best.id)
end

--- Has a hero roll a skill, and shows the arithmetic. Returns the roll as the tally keeps it.
---@param skill table
---@param hero Raider
---@return {margin: integer, worth: integer}
function raiding.roll(skill, hero)
  local raid = game.store.raid
  local modifiers = { { hero.skills[skill.id] or 0, skill.name }, { settlement.bonus(hero, skill.id) }, { raid.bonus, "bonus" } }
  local margin, sum = venture.roll(skill.name, "raid", modifiers, raid.rollover)
  local worth, why = score(raid, margin)
  raid.total, raid.bonus = raid.total + worth, 0
  table.insert(raid.rolls, { skill = skill.id, hero = hero.name, sum = raid.rollover + margin, margin = margin, worth = worth, total = raid.total })
  game:say(string.format("%s's %s: %s: %s. Running total %+d.", hero.name, skill.name, sum, why, raid.total))
  return raid.rolls[#raid.rolls]
end

--- Says what comes after a roll.
function raiding.say_next()
  game:say(#select(2, venture.skills()) == 0 and "Every skill has had its turn. Now `" .. last_step() .. "`." or turns.whose())
end

return raiding

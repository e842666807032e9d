-- One raiding roll. Its margin and the streak move the running total.
local figures = import("figures")
local settlement = import("settlement")
local venture = import("venture")
local warband = import("warband")

local try = {}

local function last_step()
  return game.store.raid.defending and "stand" or "assault"
end

-- The default is the hero with the best modifier.
local function ask_hero(skill)
  local function modifier(hero)
    return (hero.skills[skill.id] or 0) + settlement.bonus(hero, skill.id)
  end
  local best = game.store.heroes[1]
  for _, hero in ipairs(game.store.heroes) do
    best = modifier(hero) > modifier(best) and hero or best
  end
  return warband.ask("Who rolls " .. skill.name .. "?", function(hero) return string.format("adds %+d", modifier(hero)) end, best.id)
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

local function deed(skill, passed)
  if passed then
    return skill.well or "does well at " .. skill.name
  end
  return skill.badly or "does badly at " .. skill.name
end

function try:barred()
  return venture.idle() or #select(2, venture.skills()) == 0 and "every skill has had its turn; what is left is " .. last_step()
end

function try:run()
  local raid = game.store.raid
  local skill = game:entry("skill", game:ask({ id = "skill", text = "Which skill?", options = (venture.skills()) }))
  local hero = ask_hero(skill)
  local modifiers = { { hero.skills[skill.id] or 0, skill.name }, { settlement.bonus(hero, skill.id) }, { raid.bonus, "bonus" } }
  local margin, sum = venture.roll(skill.name, "raid", modifiers, raid.rollover)
  local worth, why = score(raid, margin)
  raid.total, raid.bonus = raid.total + worth, 0
  table.insert(raid.rolls, { skill = skill.id, hero = hero.name, sum = raid.rollover + margin, margin = margin, worth = worth, total = raid.total })
  game:say(string.format("%s's %s: %s: %s. Running total %+d.", hero.name, skill.name, sum, why, raid.total))
  if worth ~= 0 then
    game:chronicle(hero.name .. " " .. deed(skill, worth > 0) .. ".")
  end
  if #select(2, venture.skills()) == 0 then
    game:say("Every skill has had its turn. Now `" .. last_step() .. "`.")
  end
end

return try

-- A dead hero goes to Valhalla if a comrade sings an ode, or if slain in battle, on a
-- roll below their level. The fourth to arrive begins Ragnarök.
local valhalla = {}

-- From this level on, a hero is worth a seat.
local SEASONED = 4

-- The tempted and the turned need no place here, for their fate is not "dead".
local function shameful(cause)
  return cause == "fleeing" or cause == "drowned"
end

local function seats_left()
  return game:entry("fate", "valhalla").places - #party:fallen("valhalla")
end

-- Returns the Skald who sings the ode, if one does.
local function sung(hero, roll)
  local skald = party:with("heroic-ode")[1]
  if not skald then
    return false
  end
  local notes = {
    roll and string.format("Without it, the Valkyries choose %s %d%% of the time.", hero.name, hero:chance(roll))
      or "Without it there is no roll, for the Valkyries choose only those slain in battle.",
    "The ode costs nothing. Whoever goes there fights at Ragnarök as they are now: level " .. hero.true_level .. ".",
  }
  for _, other in ipairs(party:fallen("valhalla")) do
    notes[#notes + 1] = string.format("Already there: %s, level %d.", other.name, other.true_level)
  end
  if seats_left() == 1 then
    notes[#notes + 1] = "This would fill the last seat, and Ragnarök would begin at once."
  end
  local text = string.format("Does %s sing %s into Valhalla?", skald.name, hero.name)
  local seasoned = hero.true_level >= SEASONED
  return game:confirm({
    id = "ode", text = text, notes = notes, grave = true, default = seasoned,
    yes = { label = "Sing the ode", text = hero.name .. " takes a seat in Valhalla" },
    no = { label = "Keep silent", text = "the seat is kept for a stronger hero" },
    caution = not seasoned and "Without the ode, " .. hero.name .. " may never reach Valhalla." or nil,
  }) and skald
end

-- Against a legend the player may take 1 off the roll, and is asked only if that decides it.
local function chosen(hero, roll)
  local result = hero:test(roll)
  if not result.passed or result.natural < hero.level then
    return result.passed
  end
  local text = "The Valkyries choose " .. hero.name .. " only if you take 1 off the roll, for falling to a legend. Take it?"
  local worthy = hero.true_level >= SEASONED - 1
  return game:confirm({
    id = "valkyrie", text = text, default = true, grave = true, advice = worthy,
    why = worthy and "A hero of this level will be of use at Ragnarök, which needs four in Valhalla."
      or "A hero of so low a level would be of little use at Ragnarök, and there are only four seats.",
    yes = { label = "Go to Valhalla", text = hero.name .. " takes a seat in Valhalla" },
    no = { label = "Leave the seat empty", text = "the seat is kept for a stronger hero" },
  })
end

function valhalla:hero_lost(loss)
  local hero, cause = loss.hero, loss.cause
  if loss.fate ~= "dead" or shameful(cause) or hero.role ~= "hero" or game.phase == "ragnarok" then
    return
  end
  local level, encounter = hero.level, game.encounter
  local roll = cause == "battle" and {
    roll = "valhalla", what = "the Valkyries", under = level, grave = true, pass = "chosen",
    fail = level <= 1 and "passed over, as the untried nearly always are" or "passed over",
    add = encounter and encounter:has("legend") and -1 or 0, label = "legend",
  }
  local skald = sung(hero, roll)
  if skald or roll and chosen(hero, roll) then
    loss.fate = "valhalla"
    game:chronicle(skald and skald.name .. " sings an ode over the body, and " .. hero.name .. " is carried up to Valhalla."
      or "The Valkyries choose " .. hero.name .. " from among the slain, for a seat in Valhalla.")
    if seats_left() <= 0 then
      game:start_phase("ragnarok")
    end
  end
end

return valhalla

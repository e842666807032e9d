-- The attack spell that the action names: a die and the caster's level, against the foe's.
local casting = {}

local function sleep(hero, foe, level)
  local sleepers = foe:has("major") and foe.left or game:roll("1d6 + level", "sleepers", { level = level })
  if sleepers >= foe.left then
    foe:grant("slumbering")
  end
  if foe:has("major") then
    game:say(foe.name .. " falls asleep.")
    game.encounter:overcome(hero, "asleep")
  else
    foe:slay(sleepers, hero)
  end
end

function casting:run(use)
  local hero, foe, spell = use.hero, use.foe, game:entry("trait", use.action)
  -- Whoever reads a scroll without being a wizard or an elf counts as level 1.
  local level, great, fire = hero:has("caster") and hero.level or 1, foe:has("major"), spell.id == "fireball"
  if fire then
    hero:grant("hurling-fire")
  end
  local roll = hero:test({ roll = "attack", what = spell.name, foe = foe, add = level, label = "level", pass = "it takes hold" })
  hero:revoke("hurling-fire")
  if fire and foe:has("web-spinner") and not foe:has("webs-burnt") then
    game:say("The webs burn away, and the way out is open.")
    foe:grant("webs-burnt")
  end
  if not roll.passed then
    return
  elseif spell.id == "sleep" then
    return sleep(hero, foe, level)
  end
  local burnt = great and 1 or math.min(math.max(roll.total - roll.need, 1), foe.left)
  local wounds = fire and burnt or great and 2 or 1
  game:say(string.format(great and "%s deals %d wound%s." or "%s slays %d foe%s.", spell.name, wounds, wounds == 1 and "" or "s"))
  foe:wound(wounds, hero)
end

return casting

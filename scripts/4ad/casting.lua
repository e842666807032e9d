-- The attack spell that the action names: a die and the caster's level, against the foe's.
local casting = {}

function casting:run(use)
  local hero, foe, spell = use.hero, use.foe, game:entry("trait", use.action)
  -- Whoever reads a scroll without being a wizard or an elf counts as level 1.
  local level, great = hero:has("caster") and hero.level or 1, foe:has("major")
  local roll = hero:test({ roll = "attack", what = spell.name, foe = foe, add = level, label = "level", pass = "it takes hold" })
  if not roll.passed then
    return
  elseif spell.id == "sleep" and great then
    game:say(foe.name .. " falls asleep.")
    foe:grant("slumbering")
    game.encounter:overcome(hero, "asleep")
  elseif spell.id == "sleep" then
    foe:slay(game:roll("1d6 + level", "sleepers", { level = level }), hero)
  else
    local burnt = great and roll.wounds or math.min(math.max(roll.total - roll.need, 1), foe.left)
    local wounds = spell.id == "fireball" and burnt or great and 2 or 1
    game:say(string.format(great and "%s deals %d wound%s." or "%s slays %d foe%s.", spell.name, wounds, wounds == 1 and "" or "s"))
    foe:wound(wounds, hero)
  end
end

return casting

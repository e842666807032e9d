-- The roll that every attack spell shares: a die and the caster's level, against the foe's.
local casting = {}

-- Whoever reads a scroll without being a wizard or an elf counts as level 1.
function casting.level(hero)
  return hero:has("caster") and hero.level or 1
end

function casting.roll(use, spell)
  return use.hero:test({ roll = "attack", what = spell, foe = use.foe, add = casting.level(use.hero), label = "level", pass = "it takes hold" })
end

return casting

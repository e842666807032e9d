-- An attack roll with the caster's level. It wounds a titan as any attack would.
-- Of other foes it slays one for each point above their level, and at least one.
local fireball = {}

function fireball:run(use)
  local hero, foe = use.hero, use.foe
  local titan = foe:has("titan")
  local roll = hero:test({ roll = "attack", what = "fireball", foe = foe, add = "level", pass = "it bursts", fail = "it goes wide" })
  if not titan then
    local slain = math.min(roll.passed and math.max(roll.total - roll.need, 1) or 1, foe.left)
    game:say("The flames slay " .. slain .. (slain == 1 and " foe." or " foes."))
    foe:slay(slain, hero)
  elseif roll.passed then
    game:say(string.format("The flames deal %d wound%s.", roll.wounds, roll.wounds == 1 and "" or "s"))
    foe:wound(roll.wounds, hero)
  end
end

return fireball

-- Slays a lesser foe for each point above their level, and at least one. It wounds a great foe as an attack would.
local casting = import("casting")
local fireball = {}

function fireball:run(use)
  local roll = casting.roll(use, "Fireball")
  if roll.passed then
    local wounds = use.foe:has("major") and roll.wounds or math.min(math.max(roll.total - roll.need, 1), use.foe.left)
    game:apply({ who = "foe", wound = wounds }, use.hero, "Fireball")
  end
end

return fireball

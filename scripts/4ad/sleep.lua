-- Overcomes a great foe, or 1d6 + level lesser ones.
local casting = import("casting")
local sleep = {}

function sleep:run(use)
  local foe = use.foe
  if not casting.roll(use, "Sleep").passed then
    return
  elseif foe:has("major") then
    game:say(foe.name .. " falls asleep.")
    foe:grant("slumbering")
    game.encounter:overcome(use.hero, "asleep")
  else
    foe:slay(game:roll("1d6 + level", "sleepers", { level = casting.level(use.hero) }), use.hero)
  end
end

return sleep

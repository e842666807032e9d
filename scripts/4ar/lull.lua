-- An attack roll with the caster's level. On a hit, one legend or 1d6 mortals
-- fall asleep, which is as good as slain.
local words = import("words")
local lull = {}

function lull:barred(use)
  if game:setting("lull-spares-finale") and game.phase == "ragnarok" and use.foe:has("last-foe") then
    return use.foe.name .. " cannot be lulled (a house rule)"
  end
end

function lull:run(use)
  local hero, foe = use.hero, use.foe
  if hero:test({ roll = "attack", what = "lull", foe = foe, add = "level", pass = "sleep falls" }).passed then
    foe:slay(foe:has("legend") and 1 or game:roll("1d6", "sleepers"), hero)
    if foe:has("legend") and foe.left == 0 then
      game:chronicle(hero.name .. " lulls " .. words.legend(foe) .. " to sleep with a spell.")
    end
  end
end

return lull

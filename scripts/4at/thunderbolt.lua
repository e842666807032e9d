-- An attack roll with the hero's level and no weapon. A hit deals one more wound.
local thunderbolt = {}

function thunderbolt:run(use)
  local roll = use.hero:test({ roll = "attack", what = "thunderbolt", foe = use.foe, add = use.hero.level, pass = "it strikes" })
  if roll.passed then
    local wounds = math.floor(roll.total / roll.need) + 1
    game:say("The bolt deals " .. wounds .. " wounds.")
    use.foe:wound(wounds, use.hero)
  end
end

return thunderbolt

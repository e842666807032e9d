-- An attack roll with the wielder's level and nothing else, for double wounds.
local lightning = {}

function lightning:run(use)
  local roll = use.hero:test({ roll = "attack", what = "lightning", foe = use.foe, add = use.hero.level, pass = "it strikes" })
  if roll.passed then
    local wounds = 2 * math.floor(roll.total / roll.need)
    game:say("The bolt deals " .. wounds .. " wounds.")
    use.foe:wound(wounds, use.hero)
  end
end

return lightning

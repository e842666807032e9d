-- An attack roll with the hero's level and no weapon, called params.what. Its wounds
-- are multiplied by params.times, and then params.more are added.
local bolt = {}

function bolt:run(use)
  local params = self.params
  local roll = use.hero:test({ roll = "attack", what = params.what, foe = use.foe, add = "level", pass = "it strikes" })
  if roll.passed then
    local wounds = roll.wounds * (params.times or 1) + (params.more or 0)
    game:say(string.format("The bolt deals %d wound%s.", wounds, wounds == 1 and "" or "s"))
    use.foe:wound(wounds, use.hero)
  end
end

return bolt

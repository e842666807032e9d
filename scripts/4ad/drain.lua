-- A wounded hero must roll 4 or more, or lose a level.
local drain = {}

function drain:wounding_blow(blow)
  local hero = blow.hero
  if hero.true_level > 1 and not hero:save(4, "the draining touch", { grave = true }) then
    hero:lose_level()
    game:chronicle(string.format("A draining touch brings %s down to level %d.", hero.name, hero.true_level))
  end
end

return drain

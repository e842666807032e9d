-- An attack roll with the Skald's level. On a hit, every foe drops a level.
local curse = {}

function curse:run(use)
  local foes = game.encounter.foes
  local roll = use.hero:test({ roll = "attack", what = "curse", foe = use.foe, add = "level", pass = "it bites" })
  if roll.passed then
    for _, foe in ipairs(foes) do
      foe:grant("mocked")
      game:say(string.format("The curse brings %s down to level %d.", foe.name, foe.level))
    end
  end
end

return curse

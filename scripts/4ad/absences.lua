-- A fight ends once no fighter takes part in it. If all who live are at the entrance, they walk out of the dungeon.
local absences = {}

local function check()
  local waiting = 0
  for _, hero in ipairs(party.fighters) do
    if hero:may("take-part") then
      return
    end
    waiting = waiting + (hero:has("waiting-at-the-entrance") and 1 or 0)
  end
  local encounter = game.encounter
  if #party.fighters > 0 and encounter and encounter.left > 0 and not encounter.outcome then
    game:apply({ run = "clean" })
  end
  if waiting > 0 and waiting == #party.fighters then
    game:apply({ leave = true })
  end
end

function absences:hero_lost()
  check()
end

-- An action takes its user out of the fight. With params.entrance, they go all the way back, if this is a dungeon.
function absences:run(use)
  use.hero:grant(self.params.entrance and game.dungeon and "waiting-at-the-entrance" or "out-of-the-fight")
  check()
end

return absences

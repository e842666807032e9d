-- A fight ends once no fighter takes part in it. If all who live are at the entrance, they walk out of the dungeon.
local departure = {}

function departure.check()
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

return departure

-- The foes make no morale roll, and so the status counts down to none.
local steady = {}

function steady:fight_start(encounter)
  encounter:fight(true)
end

return steady

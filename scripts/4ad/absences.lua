-- The last hero in a fight may fall while others live elsewhere.
local departure = import("departure")
local absences = {}

function absences:hero_lost()
  departure.check()
end

return absences

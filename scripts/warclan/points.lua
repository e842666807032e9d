-- Adds Victory Points that come from no secondary objective, or takes such points back.
local sides = import("sides")

local points = { barred = sides.idle }

local MOST_AT_ONCE = 20

function points:run()
  local side = sides.ask("Which clan gains Victory Points?", function(each) return sides.points(each) .. " VP" end)
  local gained = game:ask_number({ id = "number", text = "How many?", min = -side.points, max = MOST_AT_ONCE, default = 1 })
  side.points = side.points + gained
  game:chronicle(string.format("%+d VP to %s, for %d in all.", gained, side.name, sides.points(side)))
end

return points

-- Adds Victory Points that come from no secondary objective, or takes such points back.
local lists = import("lists")
local sides = import("sides")

local points = { barred = sides.idle }

local MOST_AT_ONCE = 20

function points:run()
  local side = sides.ask("Which clan gains Victory Points?", function(each) return "has " .. sides.points(each) end)
  local gained = game:ask_number({ id = "number", text = "How many?", min = -side.points, max = MOST_AT_ONCE, default = 1 })
  side.points = side.points + gained
  game:say(string.format("The clan %s %s %s, and now has %d.", side.name, gained < 0 and "loses" or "gains",
    lists.count(math.abs(gained), "Victory Point"), sides.points(side)))
end

return points

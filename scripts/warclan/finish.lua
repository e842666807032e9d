-- Ends the game, with a victor and Glory.
local ending = import("ending")
local sides = import("sides")

return { barred = sides.idle, run = ending.play }

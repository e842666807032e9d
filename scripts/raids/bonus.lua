-- Sets the Skald's modifier for the next roll. It is always counted in the heroes' favour.
local venture = import("venture")

local bonus = { barred = venture.idle }

function bonus:run()
  local raid = game.store.raid
  raid.bonus = game:ask_number({ id = "bonus", text = "What do the heroes add to the next roll?", min = -100, max = 100, default = raid.bonus })
  game:say(string.format("The heroes have %+d on the next roll.", raid.bonus))
end

return bonus

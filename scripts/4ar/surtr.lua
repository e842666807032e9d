-- A natural 1 in defence sets the hero alight, unless they hold Svalinn.
local surtr = {}

function surtr:after_defence(blow)
  if blow.fumble and not blow.hero:holding("svalinn") then
    blow.hero:grant("burning")
    blow.hero:wound(game:roll("1d3", "the flames", { purpose = "damage" }))
  end
end

return surtr

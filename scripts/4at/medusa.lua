-- A hero with no shield to look in, who defends with a natural 1, meets her eyes.
local medusa = {}

function medusa:after_defence(blow)
  if blow.fumble and not blow.hero:holding("shield") then
    blow.hero:lose("petrified")
  end
end

return medusa

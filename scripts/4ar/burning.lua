-- Any action but dousing the flames costs another 1d3.
local burning = {}

function burning:hero_turn(turn)
  if turn.action ~= "douse" then
    self.hero:wound((game:roll("1d3", "the flames", { purpose = "damage" })))
  end
end

return burning

-- The foe heals 1 from a blow that kills, which on.wounding_blow does not hear.
local feeding = {}

function feeding:hero_lost(loss)
  if loss.foe == self.foe then
    self.foe:heal(1)
  end
end

return feeding

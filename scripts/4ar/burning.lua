-- Any action but dousing the flames costs another 1d3. Healing can come between two
-- blows, ahead of the turn that it uses, so its 1d3 waits until that turn is over.
local burning = {}

local function burn(hero)
  hero:wound(game:roll("1d3", "the flames", { purpose = "wounds" }))
end

function burning:hero_turn(turn)
  if turn.action == "heal" then
    self.store.owed = true
  elseif turn.action ~= "douse" then
    burn(self.hero)
  end
end

function burning:foe_turn()
  if self.store.owed then
    self.store.owed = nil
    burn(self.hero)
  end
end

return burning

-- It heals 1 each round until it is seared, which any power that wounds it does.
local hydra = {}

function hydra:foe_phase()
  if not self.foe:has("seared") then
    self.foe:heal(1)
  end
end

function hydra:foe_damaged(hit)
  if hit:is("power") and not self.foe:has("seared") then
    game:say("The stumps are seared, and no more heads will grow.")
    self.foe:grant("seared")
  end
end

return hydra

-- Any wound spends the poison, but only a foe with life to spare feels it.
local poisoned = {}

function poisoned:attack_damage(attack)
  if attack.foe.life > attack.foe.left or attack.foe.wounds > 0 then
    attack.wounds = attack.wounds + game:roll("1d3", "poison")
  end
  self:remove()
end

return poisoned

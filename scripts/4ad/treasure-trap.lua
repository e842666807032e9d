-- The trap on hidden treasure deals a second wound to a hero whose dodge is a natural 1.
local trap = {}

function trap:after_roll(roll)
  if not roll.fumble then
    self:remove()
  end
end

function trap:before_hero_wounded(harm)
  harm.wounds = harm.wounds + 1
  self:remove()
end

return trap

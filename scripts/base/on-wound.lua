-- What follows a wound from this foe. The foe heals params.heals. Unless the hero
-- saves at params.need, they take params.wounds more and gain params.grant.
local on_wound = {}

function on_wound:after_defence(blow)
  if not blow.wounded then
    return
  end
  local hero, params = blow.hero, self.params
  if params.heals then
    self.foe:heal(params.heals)
  end
  if params.need then
    local grave = hero.life <= (params.wounds or 0)
    if hero:save(params.need, params.what, { roll = params.roll, grave = grave }) then
      return
    end
  end
  if params.wounds then
    hero:wound(params.wounds)
  end
  if params.grant and hero.role ~= "escort" then
    hero:grant(params.grant)
  end
end

return on_wound

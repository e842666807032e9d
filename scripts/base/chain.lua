-- A wound from the main weapon, or with params.unarmed from bare hands too, earns another
-- attack: without end, or with params.up_to_level until the hero has made as many as their
-- level. With params.stumbles, any attack that fails to wound invites a blow.
local chain = {}

local function stumble(self, hero, foe)
  if self.params.stumbles and hero.active and not game.encounter.outcome then
    game:say(hero.name .. " stumbles.")
    foe:strike(hero)
  end
end

function chain:after_attack(attack)
  if attack.wounds == 0 then
    stumble(self, attack.hero, attack.foe)
  elseif (attack.weapon or self.params.unarmed) and attack:is("melee") and not attack:is("offhand") then
    attack.again = not self.params.up_to_level or attack.number < attack.hero.level
  end
end

-- A power that is rolled as an attack brings no after_attack.
function chain:after_roll(roll)
  if roll.kind == "attack" and roll:is("power") and roll.foe and not roll.passed then
    stumble(self, roll.hero, roll.foe)
  end
end

return chain

-- A wound from the main weapon earns another attack: without end, or with
-- params.up_to_level until the hero has made as many as their level. With
-- params.stumbles, any weapon attack that fails to wound invites a blow.
local chain = {}

function chain:after_attack(attack)
  if attack.wounds == 0 then
    if self.params.stumbles and attack.weapon and not game.encounter.outcome then
      game:say(attack.hero.name .. " stumbles.")
      attack.foe:strike(attack.hero)
    end
  elseif attack.weapon and attack:is("melee") and not attack:is("offhand") then
    attack.again = not self.params.up_to_level or attack.number < attack.hero.level
  end
end

return chain

-- On 4+ a wound to a legend is one deeper. After a fight in which the sword was in
-- hand and its bearer wounded nothing, it takes 1d3 of their own life.
local sword = {}

local function note_if_drawn(self)
  self.store.drawn = self.store.drawn or self.item.in_use or nil
end

function sword:fight_start()
  self.store.drawn, self.store.blooded = self.item.in_use or nil, nil
end

sword.hero_turn = note_if_drawn
sword.after_defence = note_if_drawn
sword.fight_end = note_if_drawn

function sword:attack_damage(attack)
  if attack.foe:has("legend") and game:roll("1d6", "Dáinsleif bites on 4+", { purpose = "dainsleif" }) >= 4 then
    attack.wounds = attack.wounds + 1
  end
end

function sword:before_foe_wounded(hit)
  self.store.blooded = self.store.blooded or hit.hero == self.hero or nil
end

function sword:encounter_end(encounter)
  local thirsty = encounter.fought and self.store.drawn and not self.store.blooded
  self.store.drawn, self.store.blooded = nil, nil
  if thirsty then
    game:say("Dáinsleif was drawn and has tasted no blood, so it turns on " .. self.hero.name .. ".")
    self.hero:wound(game:roll("1d3", "Dáinsleif's thirst", { purpose = "dainsleif" }))
  end
end

return sword

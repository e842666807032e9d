-- On meeting foes who have treasure, a dwarf rolls to know what it is.
local sense = {}

function sense:encounter_start(encounter)
  local foe, hero = encounter.foes[1], self.hero
  if not foe or encounter.outcome or not hero:may("take-part") or foe:has("penniless") or foe:has("treasure-smelt")
    or game:entry("monster", encounter.monster).treasure == "none" then
    return
  end
  local test = { roll = "smelling-gold", what = "gold sense", need = 6, add = "level", label = "level", pass = "their treasure is plain" }
  if hero:test(test).passed then
    foe:grant("treasure-smelt")
    encounter:roll_treasure()
  end
end

return sense

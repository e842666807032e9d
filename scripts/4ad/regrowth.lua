-- Each troll that a weapon fells leaves a body, which may get up again.
local regrowth = {}

function regrowth:before_foe_wounded(hit)
  local foe = hit.foe
  local life_each = (foe.life + foe.wounds) / foe.left
  local felled = math.min(math.floor((foe.wounds + hit.wounds) / life_each), foe.left)
  if felled > 0 then
    foe:grant("knitting-together")
    game.encounter:summon("felled-trolls", felled)
  end
end

return regrowth

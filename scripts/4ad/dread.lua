-- Foes test morale whenever a spell kills any of them, and at -1 if that takes them below half.
local dread = {}

function dread:before_foe_wounded(hit)
  local foe = hit.foe
  hit.morale = game.encounter.reaction ~= "fight-to-the-death"
  if hit.morale and 2 * foe.left >= foe.count and 2 * (foe.left - hit.wounds) < foe.count then
    foe:grant("spell-shocked")
  end
end

return dread

-- Each troll that a weapon fells gets up again on a 5 or a 6.
local regrowth = {}

function regrowth:before_foe_wounded(hit)
  hit.wounds = math.min(hit.wounds, hit.foe.left)
  for _ = 1, hit.wounds do
    if game:roll("1d6", "regrowth (the troll gets up on 5 or 6)", { purpose = "regrowth" }) >= 5 then
      game:say("The troll knits together, and gets up.")
      hit.wounds = hit.wounds - 1
    end
  end
end

return regrowth

-- While any trolls lie slain, one gets up each round on a 5 or a 6.
local regrowth = {}

function regrowth:foe_turn(turn)
  local encounter = game.encounter
  if turn.foe == encounter.foes[1] and encounter.left < turn.foe.count and game:roll("1d6", "regrowth") >= 5 then
    game:say("A slain troll knits together, and gets up.")
    encounter:summon(turn.foe.id, 1)
  end
end

return regrowth

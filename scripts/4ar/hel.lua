-- She drains every hero, and then, unless shaken, raises draugar to fight for her.
local hel = {}

function hel:foe_turn(turn)
  game:say("Hel drains the warmth from everyone.")
  for _, hero in ipairs(party.fighters) do
    hero:wound(1)
  end
  if not turn.shaken and not game.encounter.outcome then
    game.encounter:summon("hels-draugar", game:roll("1d3", "draugar raised", { purpose = "count" }))
  end
end

return hel

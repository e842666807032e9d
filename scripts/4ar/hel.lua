-- She drains every hero, and then, unless shaken, raises draugar to fight for her.
local hel = {}

function hel:foe_turn(turn)
  game:say("Hel drains 1 life from everyone who stands against her.")
  for _, hero in ipairs(party.fighters) do
    hero:wound(1)
  end
  local encounter = game.encounter
  if not turn.shaken and not encounter.outcome then
    encounter:summon("hels-draugar", game:roll("1d3", "draugar raised", { purpose = "count" }))
  end
end

return hel

-- She drains every hero, and then, unless shaken, raises draugar to fight for her.
local hel = {}

local function draugar()
  for _, foe in ipairs(game.encounter.foes) do
    if foe.id == "hels-draugar" then
      return foe
    end
  end
end

-- The new ones join the old group, but not under a cry or a curse that lay on the fallen.
local function raise(count)
  local old = draugar()
  local shaken = old and math.min(old.shaken, old.left) or 0
  game.encounter:summon("hels-draugar", count)
  local group = draugar()
  group.shaken = shaken
  if not old then
    group:revoke("mocked")
  end
end

function hel:foe_turn(turn)
  game:say("Hel drains the warmth from everyone.")
  for _, hero in ipairs(party.fighters) do
    hero:wound(1)
  end
  if not turn.shaken and not game.encounter.outcome then
    raise(game:roll("1d3", "draugar raised", { purpose = "count" }))
  end
end

return hel

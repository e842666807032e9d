-- Heroes add half their level against the dragon's fire. When it does not breathe, its bites fall at random.
local dragon = {}

function dragon:before_roll(roll)
  if roll.kind == "fire" then
    roll:add(math.floor(roll.hero.level / 2), "half level")
  end
end

function dragon:foe_turn(turn)
  -- In a corridor it can reach only the front two, so there is nothing to pick.
  if not turn.skip and not turn.shaken and not game:holds({ room = "corridor" }) then
    game:apply({ who = "random", count = turn.foe:has("final-boss") and 3 or 2, grant = "dragons-prey" }, nil, "The dragon's bite")
  end
end

return dragon

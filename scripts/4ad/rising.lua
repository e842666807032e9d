-- In the trolls' turn, each body gets up on a 5 or a 6, and the rest stay dead. Until then a hero can chop one up.
local rising = {}

local function settle(bodies)
  for _ = 1, bodies.left do
    if game:roll("1d6", "regrowth (the troll gets up on 5 or 6)", { purpose = "regrowth" }) >= 5 then
      game:say("The troll knits together, and gets up.")
      game.encounter:revive("knitting-together", 1)
    end
  end
  bodies:dismiss()
end

function rising:foe_turn()
  settle(self.foe)
end

function rising:fight_end(encounter)
  if encounter.outcome == "ran" then
    settle(self.foe)
  end
end

function rising:barred(use)
  return not use.hero:may("melee", game.encounter.foes[1]) and use.hero.name .. " cannot reach the body from there" or nil
end

function rising:run()
  game:say("That one will not get up again.")
  self.foe:slay(1)
end

return rising

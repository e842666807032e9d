-- One hero answers a riddle from each foe. More right than wrong wins; anything
-- else costs 2 fame for each wrong answer, and starts a fight to the death.
local odds = import("odds")
local riddle = {}

local function test(foe)
  return { roll = "riddle", need = foe.base_level + 1, foe = foe, pass = "right", fail = "wrong" }
end

function riddle:run()
  local encounter = game.encounter
  local lines, best = odds.compare(party.fighters, function() return test(encounter.foes[1]) end)
  local hero = party:choose({
    id = "riddler", text = "Who answers?", from = party.fighters, describe = lines, default = best,
    notes = { "Riddles to answer: " .. encounter.left .. ". Most must be right, or each miss costs 2 fame and they fight to the death." },
  })
  local right, wrong = 0, 0
  for _, foe in ipairs(encounter.foes) do
    for _ = 1, foe.left do
      if hero:test(test(foe)).passed then
        right = right + 1
      else
        wrong = wrong + 1
      end
    end
  end
  if right > wrong then
    game:say(hero.name .. " wins the contest.")
    encounter:overcome(hero, "outwitted")
  else
    game:say(hero.name .. " loses the contest, and they attack.")
    hero:spend(2 * wrong)
    encounter:fight(true)
  end
end

return riddle

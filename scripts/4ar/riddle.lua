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
    notes = {
      (encounter.left == 1 and "There is one riddle, and the answer must be right."
        or "There are " .. encounter.left .. " riddles, and more than half of the answers must be right.")
        .. " If not, each wrong answer costs the hero 2 fame, and a fight to the death follows.",
    },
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
    game:say(hero.name .. " wins the contest of riddles.")
    encounter:overcome(hero, "outwitted")
  else
    game:chronicle(hero.name .. " loses a contest of riddles, and it comes to blows.")
    hero:spend(2 * wrong)
    encounter:fight(true)
  end
end

return riddle

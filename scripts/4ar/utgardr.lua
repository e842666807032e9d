-- Four tests of 6+, each taken by one hero, who adds their level if it suits their
-- class. Three passes win; fewer lose the quest for good.
local odds = import("odds")
local words = import("words")
local utgardr = {}

local function feat(test)
  return function(hero)
    local add = 0
    for _, class in ipairs(test.suits) do
      add = hero:has(class) and "level" or add
    end
    return { roll = "feat", what = test.what, need = 6, add = add }
  end
end

function utgardr:run()
  local quest, passed, told = game:quest("utgardr"), 0, {}
  if not quest then
    return
  end
  for _, test in ipairs(self.params.tests) do
    local lines, best = odds.compare(party.fighters, feat(test))
    local hero = party:choose({ id = "contestant", text = "Who tries " .. test.what .. "?", from = party.fighters, describe = lines, default = best })
    local won = hero:test(feat(test)(hero)).passed
    passed = passed + (won and 1 or 0)
    told[#told + 1] = hero.name .. " " .. (won and (test.won or "succeeds at " .. test.what) or test.lost or "fails at " .. test.what)
  end
  game:chronicle("In the contests of Útgarðr, " .. words.list(told) .. ".")
  if passed >= 3 then
    quest:advance()
  else
    game:chronicle("That is too poor a show for Útgarða-Loki, who keeps Thor and Loki prisoner.")
    quest:fail()
  end
end

return utgardr

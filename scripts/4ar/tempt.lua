-- Each tempter is faced by a different hero, then by escorts, and then round again.
-- The first to fail is lost. If none does, each earns for the tempter they faced.
local odds = import("odds")
local tempt = {}

-- Takes the next to roll out of those who are waiting.
local function next_up(waiting, test)
  local heroes = {}
  for _, member in ipairs(waiting) do
    if member.role ~= "escort" then
      heroes[#heroes + 1] = member
    end
  end
  local lines, best = odds.compare(heroes, function() return test end)
  local chosen = party:choose({
    id = "resist", text = "Who resists the next tempter?", from = heroes, describe = lines, default = best, grave = true,
    notes = { "Whoever fails is gone for good, and never sees Valhalla." },
  }) or waiting[1]
  for i, member in ipairs(waiting) do
    if member == chosen then
      return table.remove(waiting, i)
    end
  end
end

function tempt:run()
  local waiting, faced = {}, {}
  for _, foe in ipairs(game.encounter.foes) do
    local test = { roll = "tempt", need = foe.base_level, foe = foe, grave = true, pass = "resists", fail = "gives in" }
    for _ = 1, foe.left do
      if #waiting == 0 then
        waiting = party.members
      end
      local hero = next_up(waiting, test)
      if not hero:test(test).passed then
        return hero:lose("tempted")
      end
      faced[#faced + 1] = { foe = foe, hero = hero }
    end
  end
  for _, pair in ipairs(faced) do
    pair.foe:award(pair.hero)
  end
  game.encounter:overcome(nil, "resisted")
end

return tempt

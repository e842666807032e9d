-- The quest names a boss, which may take the place of one that is rolled, and gains params.brand when it is met.
-- A quest that has no name in its store will take any boss.
local quarry = {}

function quarry:quest_start(quest)
  if quest.id ~= self.id then
    return
  end
  game:mark("naming-a-boss") -- So that another such quest lets this roll stand.
  local boss = game:entry("monster", game:roll_on("bosses") or "")
  game:unmark("naming-a-boss")
  if boss then
    self.store.boss = boss.id
    game:chronicle("The one that is wanted is the " .. boss.name:lower() .. ".")
  end
end

function quarry:table_result(result)
  local boss = result.table == "bosses" and self.store.boss and game:entry("monster", self.store.boss)
  if not boss or result.entry == boss.id or self.quest.step ~= self.params.step or game:marked("naming-a-boss") then
    return
  end
  if game:confirm({ id = "quarry", text = "Is this the " .. boss.name:lower() .. " of the quest, in place of the boss rolled?", default = true }) then
    result.entry = boss.id
  end
end

function quarry:encounter_start(encounter)
  for _, foe in ipairs(self.quest.step == self.params.step and encounter.foes or {}) do
    if foe.id == self.store.boss or not self.store.boss and foe:has("boss") then
      foe:grant(self.params.brand)
    end
  end
end

return quarry

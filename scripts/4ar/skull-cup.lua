-- The cup lies in a region rolled at the start. Føroyar has no jötunn of its own,
-- so while the cup is sought there, a 9 finds one.
local cup = {}

function cup:quest_start(quest)
  if quest == self.quest then
    quest:place("find", game:roll_on("where-the-cup-lies"))
    quest:place("return", game.home)
  end
end

function cup:table_result(result)
  local sought_here = self.quest.step == "find" and self.quest.region == result.table
  if sought_here and result.table == "foroyar" and result.total == 9 then
    result.entry = "jotunn"
  end
end

return cup

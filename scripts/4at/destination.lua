-- The quest's first step takes place in a region rolled on params.table.
local destination = {}

function destination:quest_start(quest)
  if quest == self.quest then
    quest:place(quest.step, game:roll_on(self.params.table))
  end
end

return destination

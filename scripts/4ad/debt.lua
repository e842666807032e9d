-- The giver asks 1d6 x 50 gold, or twice that of a party that has it already.
local debt = {}

function debt:quest_start(quest)
  if quest.id == self.id then
    local gold = game:roll("1d6x50", "the gold asked", { purpose = "amount" })
    self.store.gold = party.money >= gold and 2 * gold or gold
    game:say("The party must bring " .. self.store.gold .. " gold to this room.")
  end
end

function debt:barred()
  return party.money < (self.store.gold or 0) and "it takes " .. self.store.gold .. " gold" or nil
end

function debt:run()
  party:spend(self.store.gold or 0)
  self.quest:advance()
end

return debt

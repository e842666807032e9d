-- Nobody makes two XP rolls running, unless all the others are at the highest level.
local train = {}

function train:barred(use)
  for _, other in ipairs(party.heroes) do
    if self.store.last == use.hero.id and other.id ~= use.hero.id and not other.at_cap then
      return use.hero.name .. " made the last XP roll"
    end
  end
  return use.hero.at_cap and use.hero.name .. " is at the highest level" or nil
end

function train:run(use)
  self.store.last = use.hero.id
end

return train

-- Nobody makes two XP rolls running, unless all the others are at the highest level.
local train = {}

function train:barred(use)
  if use.hero.at_cap then
    return use.hero.name .. " is at the highest level"
  end
  for _, other in ipairs(party.heroes) do
    if self.store.last == use.hero.id and other.id ~= use.hero.id and not other.at_cap then
      return use.hero.name .. " made the last XP roll"
    end
  end
end

function train:run(use)
  self.store.last = use.hero.id
end

return train

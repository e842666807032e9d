-- An XP roll. Nobody makes two running, unless all the others are at the highest level.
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
  party:add("xp", -1)
  if use.hero:test({ roll = "xp", what = "XP roll", need = use.hero.true_level + 1 }).passed then
    use.hero:gain_level()
  end
end

return train

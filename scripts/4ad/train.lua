-- Spends the XP roll that was just made. Nobody gains two levels running, unless all the others are at the highest.
local train = {}

function train:barred(use)
  for _, other in ipairs(party.heroes) do
    if self.store.risen == use.hero.id and other.id ~= use.hero.id and not other.at_cap then
      return use.hero.name .. " gained the last level"
    end
  end
  return use.hero.at_cap and use.hero.name .. " is at the highest level" or nil
end

function train:run()
  party:add(party:count("xp") > 0 and "xp" or "minion-xp", -1)
end

function train:level_gained(gain)
  if not gain.recruit then
    self.store.risen = gain.hero.id
  end
end

return train

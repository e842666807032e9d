-- Helps to ask which hero takes a test.
local odds = {}

--- Returns a line of odds for each hero, and the hero most likely to pass.
---@param heroes Hero[]
---@param test_for fun(hero: Hero): table
---@return string[], Hero
function odds.compare(heroes, test_for)
  local lines, best, best_chance = {}, nil, -1
  for i, hero in ipairs(heroes) do
    local chance = hero:chance(test_for(hero))
    lines[i] = string.format("passes %d%% of the time", chance)
    if chance > best_chance then
      best, best_chance = hero, chance
    end
  end
  return lines, best
end

return odds

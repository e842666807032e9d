-- Helps to hold a contest: { what, need, suits }, where heroes of the classes that
-- it suits add their level.
local contest = {}

local function test(event, hero)
  local add = 0
  for _, class in ipairs(event.suits) do
    add = hero:has(class) and "level" or add
  end
  return { roll = "contest", what = event.what, need = event.need, add = add, pass = "wins", fail = "loses" }
end

--- Asks who competes, and rolls. With a warning, the party may decline.
---@param event table
---@param warning? string
---@return Hero?, boolean?
function contest.hold(event, warning)
  local lines, best, best_chance = {}, nil, -1
  for i, hero in ipairs(party.fighters) do
    local chance = hero:chance(test(event, hero))
    lines[i] = string.format("wins %d%% of the time, life %d/%d", chance, hero.life, hero.max_life)
    if chance > best_chance and (not warning or hero.life > 2) then
      best, best_chance = hero, chance
    end
  end
  local hero = party:choose({
    id = "contestant", text = "Who tries " .. event.what .. "?", from = party.fighters, describe = lines,
    warning = warning, optional = warning ~= nil, default = not warning and best or nil, advice = best,
    why = best and best.name .. " has the best chance" .. (warning and " of those who can afford to lose." or " of winning."),
  })
  return hero, hero and hero:test(test(event, hero)).passed
end

return contest

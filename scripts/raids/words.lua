-- Helps to word the saga.
local words = {}

--- Joins some phrases, as in "A, B and C".
---@param phrases string[]
---@return string
function words.list(phrases)
  local last = #phrases
  return last > 1 and table.concat(phrases, ", ", 1, last - 1) .. " and " .. phrases[last] or phrases[1] or ""
end

return words

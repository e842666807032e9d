-- Reads the numbers of the rules from the content, so that a patch can change them.
local figures = {}

--- Returns the value of a [figure.ID].
---@param id string
---@return integer
function figures.get(id)
  return game:entry("figure", id).value
end

--- Returns the entry of a kind with the highest `margin` that a margin reaches. One with none catches the rest.
---@param kind "band"|"outcome"|"defence"
---@param margin integer
---@return table
function figures.reached(kind, margin)
  local entries = figures.ladder(kind)
  for i = #entries, 2, -1 do
    if margin >= (entries[i].margin or -math.huge) then
      return entries[i]
    end
  end
  return entries[1]
end

--- Returns the entries of a kind, from the lowest margin up.
---@param kind "band"|"outcome"|"defence"
---@return table[]
function figures.ladder(kind)
  local entries = game:entries(kind)
  table.sort(entries, function(a, b) return (a.margin or -math.huge) < (b.margin or -math.huge) end)
  return entries
end

--- Returns a percentage of the base hacksilver for a rating, rounded down, and the sum in words.
---@param percent integer
---@param rating integer
---@return integer, string
function figures.silver(percent, rating)
  local base = rating * figures.get("base-silver")
  local amount = math.floor(base * percent / 100)
  return amount, string.format("%d%% of %d = %d", percent, base, amount)
end

--- Returns what an outcome pays at a rating, and the sum in words.
---@param outcome table
---@param rating integer
---@return integer, string
function figures.reward(outcome, rating)
  local listed = outcome.silver and outcome.silver[rating]
  if listed then
    return listed, tostring(listed)
  end
  return figures.silver(outcome.percent, rating)
end

return figures

-- Deals from the story's tables without repeats. It rolls none of the game's dice.
local deck = {}

--- Returns one of some items, and none twice until all have come. store.dealt keeps the places dealt from each pile.
---@generic T
---@param pile string
---@param items T[]
---@return T?
function deck.deal(pile, items)
  if #items < 2 then
    return items[1]
  end
  game.store.dealt = game.store.dealt or {}
  local dealt, gone, left = game.store.dealt[pile] or {}, {}, {}
  if #dealt >= #items then
    gone[dealt[#dealt]], dealt = true, {} -- A new round does not open with the item that closed the last.
  end
  for _, place in ipairs(dealt) do
    gone[place] = true
  end
  for place = 1, #items do
    left[#left + 1] = not gone[place] and place or nil
  end
  dealt[#dealt + 1] = game:pick(left)
  game.store.dealt[pile] = dealt
  return items[dealt[#dealt]]
end

return deck

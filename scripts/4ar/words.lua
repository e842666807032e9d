-- Helps to put heroes, their gear and their foes into a sentence.
local words = {}

--- Joins some phrases, as in "a, b and c".
---@param phrases string[]
---@return string
function words.list(phrases)
  if #phrases < 2 then
    return phrases[1] or ""
  end
  return table.concat(phrases, ", ", 1, #phrases - 1) .. " and " .. phrases[#phrases]
end

--- Puts "a" or "an" before a noun.
---@param noun string
---@return string
function words.one(noun)
  return (string.contains("aeiou", noun:sub(1, 1)) and "an " or "a ") .. noun
end

--- Names some heroes, and adds whichever verb agrees with them.
---@param heroes Hero[]
---@param one string
---@param many string
---@return string
function words.heroes(heroes, one, many)
  local names = {}
  for i, hero in ipairs(heroes) do
    names[i] = hero.name
  end
  return words.list(names) .. " " .. (#names == 1 and one or many)
end

local function has_own_name(item)
  local entry = game:entry("item", item.id)
  return entry.unique or item.name ~= entry.name
end

--- Returns what an item is called inside a sentence. Only a name of its own, or the Danes', keeps its capital.
---@param item Item
---@return string
function words.item(item)
  return (has_own_name(item) or item.id == "dane-axe") and item.name or item.name:lower()
end

--- Names an item with its owner, as in "Astrid's shield", unless it has a name of its own.
---@param item Item
---@return string
function words.owned(item)
  return item.owner and not has_own_name(item) and item.owner.name .. "'s " .. words.item(item) or item.name
end

--- Returns what a legend is called inside a sentence, as in "Grendel" or "a kelpie".
---@param foe Foe
---@return string
function words.legend(foe)
  if foe.id == "kraken" then
    return "the kraken"
  end
  return foe:has("named") and foe.name or words.one(foe.name:lower())
end

return words

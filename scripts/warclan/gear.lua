-- What warriors carry, and the Treasure Hall.
local lists = import("lists")

local gear = {}

---@class Piece
---@field id string
---@field name string
---@field slot string
---@field paid integer

local HALL_SIZE = 60

--- Returns why the Treasure Hall has no room for one more piece, or for `count`; or nothing.
---@param clan Clan
---@param count? integer
---@return string?
function gear.hall_full(clan, count)
  if #clan.hall + (count or 1) > HALL_SIZE then
    return string.format("the Treasure Hall has room for %d things; discard some first", HALL_SIZE)
  end
end

--- Returns why a warrior has no room for one more piece of a sort, or nothing.
---@param warrior Warrior
---@param slot string
---@return string?
function gear.no_room(warrior, slot)
  local held = lists.map(warrior.gear, function(piece) return piece.slot == slot and piece end)
  local limit = game:entry("slot", slot)
  if #held >= limit.most then
    return string.format("%s has no room (%s: at most %d); stow something first", warrior.name, limit.name:lower(), limit.most)
  end
end

--- Returns a [gear.ID]'s line of the book's table in words.
---@param entry table
---@return string
function gear.stats(entry)
  local parts = {}
  for _, column in ipairs({ "st", "rn", "rs" }) do
    parts[#parts + 1] = entry[column] and column:upper() .. " " .. entry[column]
  end
  parts[#parts + 1] = entry.special
  return table.concat(parts, ", ")
end

--- Returns a piece's stats in words, if it has any.
---@param piece Piece
---@return string?
function gear.describe(piece)
  local entry = game:entry("gear", piece.id)
  return entry and gear.stats(entry)
end

return gear

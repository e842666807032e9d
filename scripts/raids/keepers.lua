-- Brings the keeper of each upgrade into every raid and defence, once.
local deck = import("deck")
local words = import("words")

local keepers = {}

-- For an upgrade that has no lines of its own.
local plain = {
  helps = "{keeper}, who keeps the {upgrade}, has helped to fit the warband out.",
  guards = "{keeper} bars the door of the {upgrade}, and takes a place on the wall.",
  welcomes = "{keeper} comes down from the {upgrade} to meet the ships.",
}

-- Returns the standing upgrades whose keepers have yet to appear, of those that pass a test.
local function waiting(raid, wanted)
  local found = {}
  for _, built in ipairs(game.store.home and game.store.home.upgrades or {}) do
    if not (raid.met and raid.met[built.id]) and wanted(game:entry("upgrade", built.id) or {}) then
      found[#found + 1] = built
    end
  end
  return found
end

-- Returns a line for the keeper of each of some upgrades, and notes that they have appeared.
local function appear(raid, upgrades, part)
  local told = {}
  for i, built in ipairs(upgrades) do
    raid.met = raid.met or {}
    raid.met[built.id] = true
    local lines = (game:entry("upgrade", built.id) or {})[part] or {}
    told[i] = words.fill(deck.deal(part .. "-" .. built.id, lines) or plain[part], { keeper = built.keeper, upgrade = built.name:lower() })
  end
  return #told > 0 and table.concat(told, " ") or nil
end

--- Returns the part of one keeper whose upgrade helps no raiding roll, as a raid or defence begins.
---@param raid Venture
---@return string?
function keepers.at_start(raid)
  local built = game:pick(waiting(raid, function(upgrade) return not upgrade.skill end))
  return appear(raid, { built }, raid.defending and "guards" or "helps")
end

--- Returns the part of one keeper whose upgrade helps a skill.
---@param raid Venture
---@param skill table
---@return string?
function keepers.at_roll(raid, skill)
  local built = game:pick(waiting(raid, function(upgrade) return upgrade.skill == skill.id end))
  return appear(raid, { built }, raid.defending and "guards" or "helps")
end

--- Returns the part of all who have yet to appear: before the stand, or as the ships come home.
---@param raid Venture
---@return string?
function keepers.at_end(raid)
  return appear(raid, waiting(raid, function() return true end), raid.defending and "guards" or "welcomes")
end

return keepers

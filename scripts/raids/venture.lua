-- What a raid and a defence have in common. The one under way is store.raid.
local figures = import("figures")

local venture = {}

---@class Venture
---@field name string The target, or the invaders.
---@field rating integer
---@field rollover integer
---@field defending boolean
---@field total integer The running total.
---@field streak integer Passes in a row, or failures in a row as a negative number.
---@field bonus integer For the next roll only.
---@field rolls {skill: string, hero: string, sum: integer, margin: integer, worth: integer, total: integer}[]
---@field met? table<string, boolean> The upgrades whose keepers have appeared.

--- Returns why something must wait for the venture to end, or nothing.
---@return string?
function venture.busy()
  local raid = game.store.raid
  if raid then
    return raid.defending and "the home is under attack; end that first, with stand" or "a raid is under way; end it first, with assault or withdraw"
  end
end

--- Returns why there is nothing to roll for, or nothing.
---@return string?
function venture.idle()
  if not game.store.raid then
    return "no raid is under way; begin one with: raid RATING NAME"
  end
end

--- Returns why there is no raid on a target to end, or nothing.
---@return string?
function venture.not_raiding()
  return venture.idle() or game.store.raid.defending and venture.busy() or nil
end

--- Asks for the other side's rating and name, and begins.
---@param whose string
---@param names string[] Names to suggest.
---@param defending boolean
---@return Venture
function venture.begin(whose, names, defending)
  local each = figures.get("rollover")
  local rating = game:ask_number({
    id = "rating", text = "What is " .. whose .. " rating?", min = 1, max = figures.get("highest-rating"),
    notes = { string.format("Rolls must reach %d times the rating. A monastery with a small garrison is a 4.", each) },
  })
  local name = game:ask_text({ id = "name", text = "What is " .. whose .. " name?", default = game:pick(names), rest = true })
  game.store.raid = { name = name, rating = rating, rollover = rating * each, defending = defending, total = 0, streak = 0, bonus = 0, rolls = {} }
  return game.store.raid
end

--- Returns an option for each skill, barred if it is used up, and the ids of those that are not.
---@return table[], string[]
function venture.skills()
  local options, left, used = {}, {}, {}
  for _, roll in ipairs(game.store.raid.rolls) do
    used[roll.skill] = (used[roll.skill] or 0) + 1
  end
  for i, skill in ipairs(game:entries("skill")) do
    options[i] = { id = skill.id, label = skill.name, text = skill.text }
    if (used[skill.id] or 0) >= game:setting("tries") then
      options[i].barred = skill.name .. " has had its turn in this raid"
    else
      left[#left + 1] = skill.id
    end
  end
  return options, left
end

--- Returns a margin in words.
---@param margin integer
---@return string
function venture.verdict(margin)
  return string.format("%s by %d", margin >= 0 and "passed" or "failed", math.abs(margin))
end

--- Rolls d100 with modifiers against a rollover. Returns the margin, and the arithmetic in words.
---@param what string
---@param purpose string
---@param modifiers {[1]: integer, [2]: string}[] Each an amount and its source.
---@param rollover integer
---@return integer, string
function venture.roll(what, purpose, modifiers, rollover)
  local sum = game:roll("d100", what, { purpose = purpose })
  local parts = { sum }
  for _, modifier in ipairs(modifiers) do
    if modifier[1] ~= 0 then
      sum = sum + modifier[1]
      parts[#parts + 1] = string.format("%+d %s", modifier[1], modifier[2])
    end
  end
  if #parts > 1 then
    parts[#parts + 1] = "= " .. sum
  end
  return sum - rollover, string.format("%s against %d, %s", table.concat(parts, " "), rollover, venture.verdict(sum - rollover))
end

return venture

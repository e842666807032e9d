-- Choosing and rolling god powers, and what they cost a clan.
local costs = import("costs")
local lists = import("lists")

local gods = {}

--- Returns the entries of a clan's powers.
---@param clan Clan
---@return table[]
function gods.of(clan)
  return lists.map(clan.powers, function(id) return game:entry("power", id) end)
end

--- Returns the lowest cost to which a power can be brought.
---@return integer
function gods.least()
  return game:entry("advance", "cheapen").least or 1
end

--- Returns what a power costs a clan in Godspark, if its base cost is known.
---@param clan Clan
---@param power table
---@return integer?
function gods.cost(clan, power)
  local base = costs.known(power)
  return base and math.max(base - ((clan.discounts or {})[power.id] or 0), math.min(base, gods.least()))
end

--- Returns that cost in words.
---@param clan Clan
---@param power table
---@return string
function gods.show_cost(clan, power)
  local cost = gods.cost(clan, power)
  return cost and cost .. " Godspark" or costs.show(power, "Godspark")
end

--- Asks for a power that is not among those taken, or for one other option that is listed first.
---@param taken table[]
---@param question {text: string, notes?: string[], default?: false, first?: table}
---@return table
function gods.choose(taken, question)
  local options = game:entries("power")
  if question.first then
    table.insert(options, 1, question.first)
  end
  return (lists.ask(options, {
    id = "power", text = question.text, notes = question.notes, default = question.default,
    describe = function(power) return power == question.first and power.text or power.cost and power.cost .. " Godspark. " .. (power.text or "") end,
    barred = function(power) return lists.find(taken, power.id) and "the clan has " .. power.name .. " already" end,
  }))
end

--- Rolls d66 for a power that is not among those taken. The text is that of the question on a free choice.
---@param taken table[]
---@param text string
---@return table
function gods.roll(taken, text)
  while true do
    local power = game:entry("power", game:roll_on("god-power"))
    if not power then
      return gods.choose(taken, { text = text })
    elseif not lists.find(taken, power.id) then
      return power
    end
    game:say("The clan has that one already, and rolls again.")
  end
end

return gods

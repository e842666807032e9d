-- Every god power, with as much as is known of it.
local costs = import("costs")
local lists = import("lists")

local sheet = {}

local function boost(id)
  local entry = game:entry("boost", id)
  return string.format("%s %+d", entry.stat, entry.step)
end

local function row(power)
  return { power.name, costs.known(power) or "?", power.boosts and table.concat(lists.map(power.boosts, boost), ", ") or "?", power.text or "" }
end

function sheet:show(page)
  page:table({ "Power", "Godspark", "Boosts", "Effect" }, lists.map(game:entries("power"), row))
  page:text("What is marked ? is in your rulebook. You are asked for it when the power is used.")
end

return sheet

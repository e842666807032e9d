-- All that Glory can buy.
local costs = import("costs")
local gear = import("gear")
local lists = import("lists")

local sheet = {}

function sheet:show(page)
  page:table({ "Warrior", "Glory", "Notes" }, lists.map(game:entries("warrior"), function(kind)
    return { kind.name, costs.known(kind) or "?", kind.stats or kind.text or "" }
  end))
  if lists.any(game:entries("warrior"), costs.known) then
    page:text("A cost marked ? is in your rulebook. You are asked for it when it is first needed.")
  end
  page:table({ "Gear", "Glory", "Stats" }, lists.map(game:entries("gear"), function(entry)
    return { entry.name, entry.cost, gear.stats(entry) }
  end))
  local limits = lists.map(game:entries("slot"), function(slot) return slot.name:lower() .. " " .. slot.most end)
  page:text("The most that a warrior carries: " .. table.concat(limits, ", ") .. ".")
end

return sheet

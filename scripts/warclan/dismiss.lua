-- Strikes a warrior off the roster. Their gear goes to the Treasure Hall.
local clans = import("clans")
local gear = import("gear")
local lists = import("lists")
local warriors = import("warriors")

local dismiss = {}

local function barred(warrior)
  return gear.hall_full(clans.current(), #warrior.gear)
end

function dismiss:barred()
  return clans.empty() or not lists.any(clans.current().warriors, barred) and barred(clans.current().warriors[1])
end

function dismiss:run()
  local clan = clans.current()
  local warrior, place = lists.ask(clan.warriors, {
    id = "warrior", text = "Who leaves?", describe = warriors.describe, barred = barred, warning = clans.no_refund(clan),
  })
  table.remove(clan.warriors, place)
  game:chronicle(string.format("%s the %s leaves the clan %s.", warrior.name, warriors.type_name(warrior), clan.name))
  for _, piece in ipairs(warrior.gear) do
    table.insert(clan.hall, piece)
  end
  if #warrior.gear > 0 then
    game:say("The Treasure Hall keeps the " .. lists.told(warrior.gear) .. ".")
  end
  game:say(clans.refund(clan, warrior.paid) .. " " .. clans.readiness(clan))
end

return dismiss

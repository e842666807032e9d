-- Hires one warrior, by name.
local clans = import("clans")
local warriors = import("warriors")

local hire = { barred = warriors.barred }

function hire:run()
  local clan = clans.current()
  local kind = warriors.ask_type(clan)
  local name = warriors.ask_name(clan, "What is the " .. kind.name .. "'s name?")
  if tonumber(name) then
    game:refuse(string.format("%s is not a name; muster hires several warriors, and price enters a cost", name))
  end
  local cost = warriors.cost(clan, kind, 1)
  warriors.enlist(clan, kind, name, cost)
  game:chronicle(string.format("%s the %s joins the clan %s.", name, kind.name, clan.name))
  game:say(clans.earn(clan, -cost) .. " " .. clans.readiness(clan))
end

return hire

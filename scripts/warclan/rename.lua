-- Gives a warrior another name.
local clans = import("clans")
local lists = import("lists")
local warriors = import("warriors")

local rename = { barred = clans.empty }

function rename:run()
  local clan = clans.current()
  local warrior = lists.ask(clan.warriors, { id = "warrior", text = "Who is renamed?", describe = warriors.describe })
  local name = warriors.ask_name(clan, "What is " .. warrior.name .. "'s new name?", warrior)
  game:chronicle(string.format("%s is now called %s.", warrior.name, name))
  warrior.id, warrior.name = game:id(name), name
end

return rename

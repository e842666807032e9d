-- The armoury also has any plain weapon that another pack adds.
local armoury = {}

function armoury:run()
  local racks, options = game:entry("event", "the-racks").choices, { { id = "leave", text = "take none of them" } }
  for _, item in ipairs(game:entries("item", "plain")) do
    if item.kind == "weapon" and not racks[item.id] then
      options[#options + 1] = { id = item.id, label = item.name, text = item.text }
    end
  end
  while #options > 1 and game:holds({ holding = "plain" }) do
    local id = game:ask({ id = "more-racks", text = "There are stranger weapons too. Does anyone change for one?", options = options })
    if id == "leave" then
      return
    end
    game:apply({ when = { holding = "plain" }, who = "one", take = "plain", take_most = 1, give = id })
  end
end

return armoury

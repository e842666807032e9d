-- The party gives the dragon one magic item. The cheapest is offered first.
local tribute = {}

function tribute:run()
  local items, options, by_id = {}, {}, {}
  for _, item in ipairs(party.gear) do
    items[#items + 1] = item:has("magic") and item or nil
  end
  table.sort(items, function(a, b) return a.price < b.price end)
  for _, item in ipairs(items) do
    options[#options + 1] = not by_id[item.id] and { id = item.id, label = item.name, text = item.title } or nil
    by_id[item.id] = by_id[item.id] or item
  end
  if #options > 0 then
    local gift = by_id[game:ask({ id = "gift", text = "What does the party give?", options = options })]
    game:say("The party gives up the " .. gift.name:lower() .. ".")
    gift:remove()
    game:apply({ foes = "paid" })
  end
end

return tribute

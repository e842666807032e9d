-- For params.price in fame, or one enchanted item, Njord sets the party down
-- inside a king's hall in any region that has one.
local njord = {}

local function regions_with_halls()
  local options = {}
  for _, region in ipairs(game:entries("region")) do
    if game:finds(region.id, "hall") then
      options[#options + 1] = { id = region.id, text = region.name }
    end
  end
  return options
end

function njord:run()
  local price, items = self.params.price, {}
  local options = {
    { id = "refuse", text = "sail on" },
    { id = "pay", text = price .. " fame between you", barred = party.money < price and "the party has only " .. party.money .. " fame" or nil },
  }
  for _, item in ipairs(party.gear) do
    if item:has("enchanted") and not item.stuck then
      local id = (item.owner and item.owner.id .. "-" or "") .. item.handle
      options[#options + 1] = { id = id, text = "give him " .. item.title }
      items[id] = item
    end
  end
  game:say("He will take the ship to a king's hall in any region, for " .. price .. " fame or one enchanted item.")
  if party.money < price and not next(items) then
    return game:say("The party has neither to give, and sails on.")
  end
  local choice = game:ask({ id = "njord", text = "Does the party take his offer?", options = options })
  if choice == "refuse" then
    return game:say("The party sails on.")
  elseif items[choice] then
    items[choice]:remove()
  else
    party:spend(price)
  end
  game:move(game:ask({ id = "haven", text = "To a hall in which region?", options = regions_with_halls() }))
  game:play_next("kings-hall")
end

return njord

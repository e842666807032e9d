-- For params.price in fame, or one enchanted item, Njord sets the party down
-- inside a king's hall in any region that has one.
local words = import("words")
local njord = {}

local function regions_with_halls()
  local options = {}
  for _, region in ipairs(game:entries("region")) do
    if game:finds(region.id, "hall") then
      options[#options + 1] = { id = region.id, label = region.name, text = "a king's hall in " .. region.name }
    end
  end
  return options
end

function njord:run()
  local price, items = self.params.price, {}
  local options = {
    { id = "refuse", label = "Refuse", text = "give him nothing, and sail on" },
    {
      id = "pay", label = "Pay Njord", text = "the heroes pay between them", cost = price,
      barred = party.money < price and "the party has only " .. party.money .. " fame" or nil,
    },
  }
  for _, item in ipairs(party.gear) do
    if item:has("enchanted") and not item.stuck then
      local id = (item.owner and item.owner.id .. "-" or "") .. item.handle
      options[#options + 1] = {
        id = id, label = "Give " .. words.owned(item), text = "pay with " .. item.title, warning = "Njord keeps it for good.",
      }
      items[id] = item
    end
  end
  game:say("Njord will carry the ship to a king's hall in any region, for " .. price .. " fame or one enchanted item.")
  if party.money < price and not next(items) then
    return game:say("The party has neither to give, and sails on.")
  end
  local choice = game:ask({ id = "njord", text = "Does the party take his offer?", options = options })
  if choice == "refuse" then
    return game:say("The party sails on.")
  end
  local given = items[choice] and words.owned(items[choice]) or price .. " fame"
  if items[choice] then
    items[choice]:remove()
  else
    party:spend(price)
  end
  local haven = game:ask({ id = "haven", text = "Where does Njord take the ship?", options = regions_with_halls() })
  game:chronicle("They strike a bargain with Njord, the god of sailors: for " .. given .. ", he carries their ship to the hall of their choice.")
  game:move(haven)
  game:play_next("kings-hall")
end

return njord

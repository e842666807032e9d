-- In place of a unique item that the party holds, the player takes an enchanted
-- sword or riches, or rolls again while there is something left to find.
local duplicate = {}

function duplicate:table_result(result)
  if not party:carries(result.entry) then
    return
  end
  local options = {
    { id = "sword", label = "Take a sword", text = "an enchanted sword: +1 attack, with the better of two dice" },
    { id = "riches", label = "Take riches", text = "1d6 x 5 fame, for the heroes to split" },
  }
  for _, id in pairs(game:entry("table", result.table).rows) do
    if not party:carries(id) then
      options[3] = { id = "reroll", label = "Roll again", text = "try for a treasure that the party does not have" }
    end
  end
  local text = "The party already has " .. game:entry("item", result.entry).name .. ". What does it take instead?"
  local choice = game:ask({ id = "duplicate", text = text, options = options })
  result.reroll = choice == "reroll"
  if not result.reroll then
    result.entry = choice == "sword" and "enchanted-sword" or "riches"
  end
end

return duplicate

-- In place of a unique item that the party holds, the player takes an enchanted
-- sword or riches, or rolls again while there is something left to find.
local duplicate = {}

function duplicate:table_result(result)
  if not party:carries(result.entry) then
    return
  end
  local options = { { id = "sword", text = "an enchanted sword" }, { id = "riches", text = "1d6 x 5 fame" } }
  for _, id in pairs(game:entry("table", result.table).rows) do
    if not party:carries(id) then
      options[3] = { id = "reroll", text = "roll again" }
    end
  end
  local choice = game:ask({ id = "duplicate", text = "The party has that already. What instead?", options = options })
  result.reroll = choice == "reroll"
  if not result.reroll then
    result.entry = choice == "sword" and "enchanted-sword" or "riches"
  end
end

return duplicate

-- The last temple's blessing opens Olympos, and the quest that it opens wins the game.
local road = {}

function road:quest_end(ended)
  if ended.state ~= "done" then
    return
  end
  if ended.id == "free-zeus" then
    game:finish("won")
  end
  if not ended:has("temple") then
    return
  end
  for _, quest in ipairs(game.quests) do
    if quest:has("temple") then
      return
    end
  end
  game:grant("four-blessings")
  game:chronicle("All four temples have given their blessing, and the clouds part over Olympos.")
  game:start_quest("free-zeus")
end

return road

-- The dead replace the living, and must stop each threat that three dice name.
local ragnarok = {}

function ragnarok:phase_start()
  party:disband()
  for _, hero in ipairs(party:fallen("valhalla")) do
    party:recall(hero)
    hero:grant("einherjar")
  end
  game:move("asgard")
  local faces = game:roll_faces("3d6", "the threats, one for each different face", { purpose = "threats" })
  for _, face in ipairs(faces) do
    game:start_quest(game:row("threats", face))
  end
end

-- The dead do not marry.
function ragnarok:table_result(result)
  if result.entry == "hindarfjall" then
    result.reroll = true
  end
end

function ragnarok:quest_end(ended)
  if not ended:has("threat") or ended.state ~= "done" then
    return
  end
  for _, quest in ipairs(game.quests) do
    if quest:has("threat") then
      return
    end
  end
  game:chronicle("The last threat is ended, and the world will see another morning.")
  game:finish("won")
end

return ragnarok

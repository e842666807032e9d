-- The dead replace the living, and must stop each threat that three dice name.
local words = import("words")
local ragnarok = {}

function ragnarok:phase_start()
  local living, dead = party.heroes, party:fallen("valhalla")
  if #dead > 0 then
    game:chronicle(words.heroes(dead, "comes", "come") .. " back from the dead, out of Valhalla, to fight the last battle.")
  end
  if #living > 0 then
    game:chronicle(words.heroes(living, "is", "are") .. " still alive, and can have no part in it.")
  end
  party:disband()
  for _, hero in ipairs(dead) do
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
  game:say("That was the last of the threats.")
  game:finish("won")
end

return ragnarok

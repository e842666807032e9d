local victory = {}

function victory:quest_end(quest)
  if quest.ending == "done" then
    game:finish("won")
  end
end

return victory

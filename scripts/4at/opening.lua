-- The party starts in Attika, with the four temple quests before it.
local opening = {}

function opening:run()
  game.home = "attika"
  game:move(game.home)
  game:start_quest("blessing-of-delphi")
  game:start_quest("blessing-of-olympia")
  game:start_quest("blessing-of-delos")
  game:start_quest("blessing-of-dodona")
end

return opening

-- The party starts at home, with the king's quest.
local opening = {}

function opening:run()
  game.home = game:roll_on("home-region")
  game:move(game.home)
  game:start_quest("skull-cup")
end

return opening

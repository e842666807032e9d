-- A gift takes the place of a bribe.
local appease = {}

function appease:run()
  game:say("The gift goes down well, and the party slips past.")
  game.encounter:finish("paid")
end

return appease

-- Bandits or monsters flee on 1-3, whatever their morale.
local dread = {}

function dread:barred()
  if game.encounter:has("titan") then
    return "a titan, and whatever fights beside it, is not afraid of death"
  end
end

function dread:run(use)
  if game:roll("1d6", "dread (the foes flee on 1-3)", { purpose = "morale" }) <= 3 then
    game:say("The foes see their own graves, and run.")
    game.encounter:overcome(use.hero, "routed")
  end
end

return dread

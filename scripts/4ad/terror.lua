-- The foes fail their morale at once, if they have that roll still to make.
local terror = {}

function terror:barred()
  return game.encounter.steady and "these foes will test their morale no more" or nil
end

function terror:run()
  game.encounter:overcome(nil, "routed")
end

return terror

-- The party rolls two dice ahead, as a child of Apollo does.
local kastalia = {}

function kastalia:run()
  party:hold_dice(2, "the party foresees")
end

return kastalia

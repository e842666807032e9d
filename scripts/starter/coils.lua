-- A script returns a table of hooks. This one is called after each of the monster's blows.
---@type Hooks
local coils = {}

function coils:after_defence(blow)
  if blow.wounded and not blow.hero:save(3, "the coils") then
    blow.hero:wound(1)
  end
end

return coils

-- A script returns a table of hooks. This one is called after each of the monster's
-- blows that wounds, and keeps a count in self.store for as long as the fight lasts.
---@type Hooks
local coils = {}

function coils:wounding_blow(blow)
  self.store.loops = (self.store.loops or 0) + 1
  if not blow.hero:save(2 + self.store.loops, "the coils") then
    blow.hero:wound(1)
  end
end

return coils

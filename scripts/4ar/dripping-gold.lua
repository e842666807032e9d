-- The ring's wearer earns 1d6 fame after each encounter.
local ring = {}

function ring:encounter_end()
  self.hero:earn(game:roll("1d6", self.name, { purpose = "ring" }), self.name)
end

return ring

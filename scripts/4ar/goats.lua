-- Everyone heals 1 after each encounter.
local goats = {}

function goats:encounter_end()
  for _, member in ipairs(party.members) do
    member:heal(1)
  end
end

return goats

-- Everyone heals 1 after a fight that the party wins.
local fleece = {}

function fleece:encounter_end(encounter)
  if encounter.fought and encounter.outcome == "won" then
    for _, member in ipairs(party.members) do
      member:heal(1)
    end
  end
end

return fleece

-- The doom ends with the next fight, and pays a hero who stood through it.
local doomed = {}

function doomed:encounter_end(encounter)
  if not encounter.fought then
    return
  end
  if encounter.outcome ~= "ran" then
    self.hero:earn(game:roll("2d6", "cheating fate", { purpose = "reward" }), "For cheating fate")
  end
  self:remove()
end

return doomed

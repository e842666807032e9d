-- The doom ends with the next fight, and pays a hero who stood through it.
local doomed = {}

-- The trait's modifier deepens blows. Fiery breath is no blow, so it is deepened here.
function doomed:after_roll(roll)
  self.store.burnt = roll.kind == "fire" and not roll.passed or nil
end

function doomed:before_hero_wounded(harm)
  if self.store.burnt then
    self.store.burnt = nil
    harm.wounds = harm.wounds + game:roll("1d3", self.name)
  end
end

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

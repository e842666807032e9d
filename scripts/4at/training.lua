-- An eligible hero rolls once, adding params.bonus, and gains a level on a total
-- above the one they have.
local training = {}

function training:barred(use)
  if not use.hero:has("eligible") then
    return use.hero.name .. " is not eligible: slay a titan, finish a quest, or survive ten meetings with monsters"
  end
end

function training:run(use)
  local hero = use.hero
  local test = { roll = "training", need = hero.true_level + 1, add = self.params.bonus, label = "trainer", pass = "a new level", fail = "not yet" }
  hero:revoke("eligible")
  if hero:test(test).passed then
    hero:gain_level()
  end
end

return training

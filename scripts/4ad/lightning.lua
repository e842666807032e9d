-- Slays one lesser foe, or deals a great one two wounds.
local casting = import("casting")
local lightning = {}

function lightning:run(use)
  if casting.roll(use, "Lightning").passed then
    game:apply({ who = "foe", wound = use.foe:has("major") and 2 or 1 }, use.hero, "Lightning")
  end
end

return lightning

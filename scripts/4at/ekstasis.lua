-- The god takes hold as each fight starts, for better on 4+ and otherwise for worse.
local ekstasis = {}

function ekstasis:fight_start()
  local roll = game:roll("1d6", self.hero.name .. "'s ekstasis (a frenzy on 4 or more)", { purpose = "ekstasis" })
  self.hero:grant(roll >= 4 and "frenzy" or "reeling")
end

return ekstasis

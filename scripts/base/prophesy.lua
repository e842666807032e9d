-- On setting out, the seer rolls a die per level for later. With params.personal,
-- the dice are lost with the seer.
local prophesy = {}

function prophesy:outing_start()
  party:hold_dice(self.hero.level, self.hero.name .. " foresees", self.params.personal and self.hero or nil)
end

return prophesy

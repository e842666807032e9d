-- On a natural 1 the hero turns wolf, bites a comrade picked at random, and is gone.
local turning = {}

function turning:after_roll(roll)
  if not roll.fumble then
    return
  end
  local others = {}
  for _, hero in ipairs(party.fighters) do
    if hero ~= self.hero then
      others[#others + 1] = hero
    end
  end
  game:say("On that natural 1, the werewolf's curse takes hold of " .. self.hero.name .. ".")
  if #others > 0 then
    game:strike("werewolves", others[#others == 1 and 1 or game:roll("1d" .. #others, "who is bitten", { purpose = "victim" })])
  end
  self.hero:lose("turned")
end

return turning

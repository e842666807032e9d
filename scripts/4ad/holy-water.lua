-- Holy water destroys one minion or two vermin, and deals a great foe 1d6 wounds.
local water = {}

function water:run(use)
  local foe = use.foe
  if foe:has("major") then
    foe:wound(game:roll("1d6", "holy water", { purpose = "wounds" }), use.hero)
  else
    local count = math.min(foe:has("vermin") and 2 or 1, foe.left)
    game:say(string.format("The holy water destroys %d of them.", count))
    foe:slay(count, use.hero)
  end
end

return water

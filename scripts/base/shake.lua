-- An action: each foe that rolls 4 or more misses its next attacks.
local shake = {}

function shake:run()
  for _, foe in ipairs(game.encounter.foes) do
    local shaken = 0
    for _ = 1, foe.left - foe.shaken do
      if game:roll("1d6", foe.name .. " shaken on 4+", { purpose = "shake" }) >= 4 then
        shaken = shaken + 1
      end
    end
    foe.shaken = foe.shaken + shaken
    if foe.left == 1 then
      game:say(foe.name .. (foe.shaken > 0 and ": shaken, and will not attack next time." or ": not shaken."))
    else
      game:say(string.format("%s: %d of %d will miss their next attacks.", foe.name, foe.shaken, foe.left))
    end
  end
end

return shake

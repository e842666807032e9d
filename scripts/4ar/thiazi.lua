-- On 4+ he is an eagle for the round.
local thiazi = {}

function thiazi:foe_turn()
  if game:roll("1d6", "Thiazi is an eagle on 4+", { purpose = "shape" }) >= 4 then
    game:say("Thiazi turns into an eagle for this round.")
    self.foe:grant("eagle")
  end
end

return thiazi

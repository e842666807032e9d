-- Each round he takes a shape, which sets his blows until he takes another.
local loki = {}

function loki:foe_turn(turn)
  if not turn.shaken then
    self.foe:revoke("shape")
    self.foe:grant(game:roll_on("lokis-shape"))
  end
end

return loki

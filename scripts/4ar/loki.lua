-- Each round he takes a shape, which sets his blows until he takes another.
local loki = {}

function loki:foe_phase(phase)
  if not phase.shaken then
    self.foe:revoke("shape")
    self.foe:grant(game:pick("lokis-shape"))
  end
end

return loki

-- Each round he takes a shape, which sets his blows until he takes another. The
-- chronicle tells of each shape once a fight, by the words in params.shapes.
local loki = {}

function loki:foe_turn(turn)
  if turn.shaken then
    return
  end
  self.foe:revoke("shape")
  local shape = game:roll_on("lokis-shape")
  local called = self.params.shapes[shape]
  if called and not self.store[shape] then
    game:chronicle((next(self.store) and "Loki turns into " or "Loki comes at them in the shape of ") .. called .. ".")
    self.store[shape] = true
  end
  self.foe:grant(shape)
end

return loki

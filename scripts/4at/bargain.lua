-- Asks params.each of every hero. Paying plays params.paid, and not paying plays
-- params.refused, if there is one.
local bargain = {}

function bargain:run()
  local params = self.params
  if party:bribe(params.each, params.who, params.refusal) then
    game:play(params.paid)
  elseif params.refused then
    game:play(params.refused)
  end
end

return bargain

-- Asks params.each of every hero. Paying plays params.paid, and not paying plays
-- params.refused, if there is one. The chronicle has params.if_paid, with the price for its %d, or params.if_refused.
-- It has each only once, since a second meeting is routine.
local bargain = {}

function bargain:run()
  local params = self.params
  local paid = party:bribe(params.each, params.who, params.refusal)
  local told = paid and params.if_paid and string.format(params.if_paid, params.each) or not paid and params.if_refused
  local key = self.id .. (paid and "-paid" or "-refused")
  if told and game.store[key] then
    game:say(told)
  elseif told then
    game.store[key] = true
    game:chronicle(told)
  end
  if paid then
    game:play(params.paid)
  elseif params.refused then
    game:play(params.refused)
  end
end

return bargain

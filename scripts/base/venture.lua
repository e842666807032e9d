-- Asks params.question, and on a yes plays params.play.
local venture = {}

function venture:run()
  local params = self.params
  if game:confirm({ id = params.id or "venture", text = params.question, notes = { params.note }, advice = params.advice }) then
    game:play(params.play)
  end
end

return venture

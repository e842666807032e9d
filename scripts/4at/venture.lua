-- Asks params.question, with the options that params.yes and params.no describe. A yes plays params.play.
local venture = {}

function venture:run()
  local params = self.params
  if game:confirm({ id = "venture", text = params.question, yes = params.yes, no = params.no, advice = params.advice, why = params.why }) then
    game:play(params.play)
  end
end

return venture

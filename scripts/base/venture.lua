-- Asks params.question, and on a yes plays params.play. The other params are optional:
-- id, note, default, advice and why, and yes and no, which describe the two options as
-- game:confirm takes them: { label = "...", text = "...", warning = "..." }.
local venture = {}

function venture:run()
  local params = self.params
  local agreed = game:confirm({
    id = params.id or "venture", text = params.question, notes = { params.note },
    default = params.default, advice = params.advice, why = params.why, yes = params.yes, no = params.no,
  })
  if agreed then
    game:play(params.play)
  end
end

return venture

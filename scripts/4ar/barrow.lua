-- The party may open the mound, or walk on.
local barrow = {}

function barrow:run()
  local notes = { "It is as likely to hold rich grave goods as to hold vættir, or only dust." }
  if game:confirm({ id = "barrow", text = "Open it?", notes = notes, advice = true }) then
    game:play("inside-the-barrow")
  end
end

return barrow

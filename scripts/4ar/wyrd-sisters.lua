-- One hero may hear their fate.
local sisters = {}

function sisters:run()
  local hero = party:choose({
    id = "sisters", text = "Who asks?", optional = true,
    notes = { "1: two mortal wounds. 2: doomed in the next fight. 3-5: double fame from the next encounter. 6: 1d6+4 fame." },
  })
  if hero then
    hero:undergo("sisters-prophecy")
  end
end

return sisters

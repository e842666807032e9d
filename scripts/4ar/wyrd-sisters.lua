-- One hero may hear their fate.
local sisters = {}

function sisters:run()
  local hero = party:choose({
    id = "sisters", text = "Who asks the Sisters what is to come?", optional = true,
    notes = {
      "One die decides. A 6 earns 1d6+4 fame, and 3 to 5 doubles the fame from the next encounter. "
        .. "A 2 makes every wound of the next fight deeper.",
    },
    warning = "A 1 deals two mortal wounds.",
  })
  if hero then
    game:chronicle(hero.name .. " asks the Wyrd Sisters what is to come.")
    hero:undergo("sisters-prophecy")
  end
end

return sisters

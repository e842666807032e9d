-- One time in six, foes whom the party could have struck first take it by surprise.
local surprise = {}

function surprise:encounter_start(encounter)
  if encounter.first == "choice" and game:roll("1d6", "surprise on a 1", { purpose = "surprise" }) == 1 then
    game:say("The party is taken by surprise.")
    encounter.first = "foes"
    self.foe:grant("springing-out")
  end
end

return surprise

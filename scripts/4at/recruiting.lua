-- A party with room rolls on entering, to see who is willing to join on this visit.
local recruiting = {}

function recruiting:town_enter()
  if party.vacancies > 0 then
    game:play("willing-heroes")
  end
end

return recruiting

-- A rest heals everyone, and brings each child of Dionysos a wine skin.
local inn = {}

function inn:barred()
  for _, member in ipairs(party.members) do
    if member.wounds > 0 or member:has("bounty-of-the-vine") then
      return nil
    end
  end
  return "nobody needs a rest"
end

function inn:run()
  game:say("The party rests at the inn, and every wound heals.")
  for _, member in ipairs(party.members) do
    member:heal(member.wounds)
    if member:has("bounty-of-the-vine") then
      member:give("wine-skin")
    end
  end
end

return inn

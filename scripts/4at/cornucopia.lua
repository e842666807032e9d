-- On setting out, each hero with no bread gains a loaf.
local horn = {}

function horn:outing_start()
  for _, hero in ipairs(party.fighters) do
    if not hero:carries("bread") then
      hero:give("bread")
    end
  end
end

return horn

-- On setting out, each hero with no bread gains a loaf.
local horn = {}

function horn:outing_start()
  for _, hero in ipairs(party.heroes) do
    local fed = false
    for _, item in ipairs(hero.gear) do
      fed = fed or item.id == "bread"
    end
    if not fed then
      hero:give("bread")
    end
  end
end

return horn

-- Those who reach the shore have lost half their life, and all armour and shields.
local wreck = {}

function wreck:run()
  for _, hero in ipairs(party.fighters) do
    hero:wound(math.floor(hero.life / 2))
    for _, item in ipairs(hero.gear) do
      if item.kind == "armour" or item.kind == "shield" then
        game:say(hero.name .. " loses to the sea: " .. item.title .. ".")
        item:remove()
      end
    end
  end
end

return wreck

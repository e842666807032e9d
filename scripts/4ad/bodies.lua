-- Where the fallen lie, and who carries them. game.store.bodies has a record for each, by id.
local bodies = {}

function bodies.record(hero)
  return (game.store.bodies or {})[hero.id]
end

function bodies.carried(hero)
  local bearers = (bodies.record(hero) or {}).bearers or {}
  for _, id in ipairs(bearers) do
    if not party:member(id).active then
      return false
    end
  end
  return #bearers > 0
end

-- Lists those of a fate who are carried, or who lie in the party's room.
function bodies.at_hand(fate, heroes)
  heroes = heroes or {}
  for _, hero in ipairs(party:fallen(fate)) do
    local record = bodies.record(hero)
    heroes[#heroes + 1] = record and (bodies.carried(hero) or game.room and record.room == game.room) and hero or nil
  end
  return heroes
end

function bodies.put_down(hero)
  local record = bodies.record(hero) or {}
  for _, id in ipairs(record.bearers or {}) do
    party:member(id):revoke("bearer")
    party:revoke("slowed")
  end
  record.room, record.bearers = game.room, nil
end

function bodies.restore(hero, news)
  bodies.put_down(hero)
  party:recall(hero)
  game:chronicle(hero.name .. news)
end

return bodies

-- Where the fallen lie, and whether they are carried. game.store has a record for each, by id.
local bodies = {}

function bodies.record(hero)
  return game.store[hero.id] or {}
end

-- Adds to a list those of a fate who are carried, or who lie in the party's room.
function bodies.at_hand(fate, heroes)
  for _, hero in ipairs(party:fallen(fate)) do
    local record = bodies.record(hero)
    heroes[#heroes + 1] = (record.carried or game.room and record.room == game.room) and hero or nil
  end
  return heroes
end

-- Has every bearer let go.
function bodies.put_down()
  for _, record in pairs(game.store) do
    record.room, record.carried = record.carried and game.room or record.room, nil
  end
  game:apply({ who = "party", revoke = { "bearer", "slowed" } })
end

function bodies.restore(hero, news)
  if bodies.record(hero).carried then
    bodies.put_down()
  end
  party:recall(hero)
  game:chronicle(hero.name .. news)
end

return bodies

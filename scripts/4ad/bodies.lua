-- Where the fallen lie, and whether they are carried. game.store has a record for each, by id.
local bodies = {}

function bodies.record(hero)
  return game.store[hero.id] or {}
end

-- Lists those of some fates who are carried or lie in the party's room, or above ground those who were carried out.
function bodies.at_hand(...)
  local heroes = {}
  for _, fate in ipairs({ ... }) do
    for _, hero in ipairs(party:fallen(fate)) do
      local record = bodies.record(hero)
      heroes[#heroes + 1] = (record.carried or record.room == game.room and (game.room or record.home)) and hero or nil
    end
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

-- Brings a hero back into the party, with a sentence for the chronicle.
function bodies.restore(hero, news)
  if bodies.record(hero).carried then
    bodies.put_down()
  end
  party:recall(hero)
  game:chronicle(news)
end

return bodies

-- A fallen hero can be stripped or carried. One who is left behind is usually robbed.
local bodies = import("bodies")
local fallen = {}

local function at_hand()
  return bodies.at_hand("stone", bodies.at_hand("dead"))
end

function fallen:hero_lost(loss)
  game.store.bodies = game.store.bodies or {}
  for id, record in pairs(game.store.bodies) do
    if record.bearers and not bodies.carried(party:member(id)) then
      bodies.put_down(party:member(id))
    end
  end
  game.store.bodies[loss.hero.id] = { room = game.room, stone = loss.fate == "stone" }
end

function fallen:room_enter()
  for _, hero in ipairs(bodies.at_hand("dead")) do
    if not bodies.carried(hero) and #hero.gear > 0 and game:roll("1d6", "grave robbers") < 6 then
      game:say(hero.name .. "'s body has been robbed.")
      for _, item in ipairs(hero.gear) do
        item:remove()
      end
    end
  end
end

function fallen:dungeon_leave()
  for id, record in pairs(game.store.bodies or {}) do
    record.home, record.room = record.home or bodies.carried(party:member(id)), nil
    if bodies.carried(party:member(id)) and not record.stone then
      party:set_fate(party:member(id), "brought-home")
    end
    record.bearers = nil
  end
end

function fallen:barred()
  return #at_hand() == 0 and "no fallen hero is here" or nil
end

local function carry(body, bearer)
  local record, front, bearers = bodies.record(body), {}, { bearer.id }
  for _, hero in ipairs(party.heroes) do
    front[#front + 1] = hero.id ~= bearer.id and not hero:has("bearer") and hero or nil
  end
  if record.stone then
    local second = party:choose({ id = "bearer", text = "A statue needs two. Who helps?", from = front })
    bearers[2] = second and second.id or game:refuse("a statue needs two to carry it")
    second:grant("bearer")
    party:grant("slowed")
  end
  record.bearers, front = bearers, {}
  bearer:grant("bearer")
  for _, hero in ipairs(party.heroes) do
    front[#front + 1] = not hero:has("bearer") and hero or nil
  end
  party:march(front)
end

function fallen:run(use)
  local body = party:choose({ id = "body", text = "Which of the fallen?", from = at_hand() })
  local carried, stone = bodies.carried(body), bodies.record(body).stone
  local free = #party.heroes > (stone and 2 or 1) and not use.hero:has("bearer")
  local choice = game:ask({ id = "recover", text = "What of " .. body.name .. "?", options = {
    { id = "strip", text = "share out their gear", barred = (stone or #body.gear == 0) and "there is nothing to take" or nil },
    { id = "leave", text = carried and "put them down here" or "let them lie" },
    { id = "carry", text = "carry them out, for the temple", barred = (carried or not free) and "too few are free to carry them" or nil },
  } })
  if choice == "carry" then
    carry(body, use.hero)
  elseif choice == "leave" then
    bodies.put_down(body)
  end
  for _, item in ipairs(choice == "strip" and body.gear or {}) do
    item:hand_on()
  end
end

return fallen

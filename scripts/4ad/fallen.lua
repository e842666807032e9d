-- A fallen hero can be stripped or carried. One who is left behind is usually robbed.
local bodies = import("bodies")
local fallen = {}

local function unburdened()
  local heroes = {}
  for _, hero in ipairs(party.fighters) do
    heroes[#heroes + 1] = not hero:has("bearer") and hero:may("take-part") and hero or nil
  end
  return heroes
end

function fallen:hero_lost(loss)
  bodies.put_down()
  game.store[loss.hero.id] = { room = game.room, stone = loss.fate == "stone" }
  for _, item in ipairs(loss.hero.gear) do
    if item:has("lantern") and #party.heroes > 0 and not party:carries("lantern") then
      item:remove()
      party.heroes[#party.heroes]:give(item.id)
    end
  end
end

function fallen:room_enter()
  if game:holds({ hero = "bearer", place = #unburdened() .. " or less" }) then
    party:march(unburdened())
  end
  for _, hero in ipairs(bodies.at_hand("dead")) do
    if not bodies.record(hero).carried and #hero.gear > 0 and game:roll("1d6", "grave robbers") < 6 then
      game:chronicle("They come back to " .. hero.name .. "'s body, and find that it has been robbed.")
      for _, item in ipairs(hero.gear) do
        item:remove()
      end
    end
  end
end

function fallen:dungeon_leave()
  for id, record in pairs(game.store) do
    if record.carried and not record.stone then
      party:set_fate(party:member(id), "brought-home")
    end
    record.home, record.room, record.carried = record.home or record.carried, nil, nil
  end
end

function fallen:barred()
  return #bodies.at_hand("dead", "stone") == 0 and "no fallen hero is here" or nil
end

function fallen:run(use)
  if use.action == "unload" then
    return bodies.put_down()
  end
  local here, lines = bodies.at_hand("dead", "stone"), {}
  for i, hero in ipairs(here) do
    lines[i] = bodies.record(hero).stone and "turned to stone" or #hero.gear > 0 and "dead, with gear to take" or "dead"
  end
  local body = party:choose({ id = "body", text = "Which of the fallen?", from = here, describe = lines })
  local record = bodies.record(body)
  local no_strip = (record.stone or #body.gear == 0) and "there is nothing to take" or nil
  local no_carry = record.carried and "they are being carried" or record.stone and #unburdened() < 2 and "a statue needs two to carry it" or nil
  if no_strip and no_carry then
    game:refuse(no_carry)
  end
  local choice = game:ask({ id = "recover", text = "What of " .. body.name .. "?", options = {
    { id = "strip", label = "Take the gear", text = "share out their gear", barred = no_strip },
    { id = "leave", label = "Let them be", text = "take nothing, and carry nobody",
      warning = not no_strip and not record.carried and "Gear that is left on a body is stolen 5 times in 6." or nil },
    { id = "carry", label = "Carry them out", text = "the temple may bring them back, for a fee", barred = no_carry,
      warning = "Whoever carries them can neither attack nor defend." },
  } })
  if choice == "strip" then
    for _, item in ipairs(body.gear) do
      item:hand_on()
    end
  elseif choice == "carry" then
    record.carried = true
    use.hero:grant("bearer")
    if record.stone then
      party:choose({
        id = "bearer", text = "A statue needs two. Who helps?", from = unburdened(), warning = "A bearer can neither attack nor defend.",
      }):grant("bearer")
      party:grant("slowed")
    end
    party:march(unburdened())
  end
end

return fallen

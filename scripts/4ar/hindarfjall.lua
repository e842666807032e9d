-- Each hero may try the flames once a saga. The first across marries Brynhildr.
local odds = import("odds")
local hall = {}

local function crossing(hero)
  local grave = hero.life <= 9 and not hero:holding("svalinn")
  return { roll = "feat", what = "the ring of fire", need = 8, add = "level", grave = grave, pass = "is through", fail = "is driven back" }
end

local function next_suitor()
  local suitors = {}
  for _, hero in ipairs(party.heroes) do
    if not hero:has("scorched") then
      suitors[#suitors + 1] = hero
    end
  end
  return party:choose({
    id = "suitor", text = "Who tries the flames?", from = suitors, describe = (odds.compare(suitors, crossing)), optional = true,
    notes = {
      "Whoever gets through marries Brynhildr, who joins the party as a level 3 Champion.",
      party:carries("svalinn") and "The fire cannot hurt a hero who holds Svalinn." or nil,
    },
    warning = "Failing costs 3d3 life.",
  })
end

function hall:run()
  for hero in next_suitor do
    if hero:test(crossing(hero)).passed then
      game:chronicle(hero.name .. " crosses the ring of fire on Hindarfjall, and marries the valkyrie who lies within.")
      party:join("brynhildr", { level = 3, name = "Brynhildr" })
      if party.vacancies < 0 then
        hero:grant("wed")
      end
      return game:replace("hindarfjall", "kings-hall")
    end
    game:chronicle(hero.name .. " tries the ring of fire on Hindarfjall, and cannot get through.")
    hero:grant("scorched")
    if not hero:holding("svalinn") then
      hero:wound(game:roll("3d3", "burns", { purpose = "damage" }), { cause = "burned" })
    end
  end
end

return hall

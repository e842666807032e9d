-- The dive to Grendel's mother. Each piece of armour taken along is -1 against drowning.
local words = import("words")
local lake = {}

local function armour_of(hero)
  local pieces = {}
  for _, item in ipairs(hero.gear) do
    if item.kind == "armour" or item.kind == "shield" then
      pieces[#pieces + 1] = item
    end
  end
  return pieces
end

local function swim(pieces)
  return { roll = "drown", what = "the lake", need = 1, add = -#pieces, label = "armour", grave = true, pass = "comes through", fail = "sinks" }
end

-- Lets a hero leave pieces on the shore, and returns those that they take.
local function undress(hero)
  local pieces = armour_of(hero)
  while #pieces > 0 do
    local risk = string.format("%s drowns %d%% of the time.", hero.name, 100 - hero:chance(swim(pieces)))
    local options = {
      { id = "dive", label = "Dive in armour", text = "keep the armour for the fight", warning = risk },
      { id = "leave-all", label = "Leave it all", text = "leave all armour on the shore, and fight without it" },
    }
    for _, item in ipairs(pieces) do
      options[#options + 1] = {
        id = "leave-" .. item.handle, label = "Leave " .. words.owned(item), text = "leave it on the shore, and choose again",
      }
    end
    local text = "How does " .. hero.name .. " enter the lake?"
    local choice = game:ask({
      id = "lake", text = text, options = options, default = "leave-all", grave = true,
      advice = "leave-all", why = "A hero without armour cannot drown here, and the drowned never reach Valhalla.",
    })
    if choice == "dive" then
      break
    end
    for i = #pieces, 1, -1 do
      if choice == "leave-all" or choice == "leave-" .. pieces[i].handle then
        table.remove(pieces, i):set_aside()
      end
    end
  end
  return pieces
end

function lake.dive()
  local taken, armoured = {}, {}
  for i, hero in ipairs(party.fighters) do
    taken[i] = { hero = hero, pieces = undress(hero) }
    if #taken[i].pieces > 0 then
      armoured[#armoured + 1] = hero
    end
  end
  game:chronicle("They dive into the lake after Grendel's mother, "
    .. (#armoured == 0 and "with no armour to drag them down." or "and " .. words.heroes(armoured, "goes", "go") .. " down in armour."))
  for _, diver in ipairs(taken) do
    if #diver.pieces > 0 and not diver.hero:test(swim(diver.pieces)).passed then
      diver.hero:lose("drowned")
    end
  end
end

return lake

-- Adds a hero, with a modifier to each skill and an empty purse.
local warband = import("warband")
local words = import("words")

local hero = {}

local names = { "Astrid", "Bjorn", "Dagny", "Egil", "Gudrun", "Halfdan", "Ingrid", "Ketil", "Ragna", "Sigrun", "Torvald", "Ulf" }

local function unused_name()
  local free = {}
  for _, name in ipairs(names) do
    if not warband.find(game:id(name)) then
      free[#free + 1] = name
    end
  end
  return game:pick(free)
end

function hero:barred()
  if #game.store.heroes >= warband.MOST then
    return string.format("the warband has room for %d heroes; retire one first", warband.MOST)
  end
end

function hero:run()
  local name = game:ask_text({ id = "name", text = "What is the hero's name?", default = unused_name() })
  if warband.find(game:id(name)) then
    game:refuse(name .. " is in the warband already; use train to change a modifier")
  end
  local skills, notable = {}, {}
  for _, skill in ipairs(game:entries("skill")) do
    skills[skill.id] = warband.ask_modifier(name, skill, 0)
    if skills[skill.id] ~= 0 then
      notable[#notable + 1] = string.format("%+d %s", skills[skill.id], skill.name)
    end
  end
  table.insert(game.store.heroes, { id = game:id(name), name = name, skills = skills, silver = 0 })
  game:chronicle(name .. " joins the warband.")
  if #notable > 0 then
    game:say(name .. " has " .. words.list(notable) .. ".")
  end
end

return hero

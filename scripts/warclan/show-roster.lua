-- A clan's sheet: its warriors, the stats of what they carry, its powers and its Treasure Hall.
local clans = import("clans")
local costs = import("costs")
local gear = import("gear")
local lists = import("lists")
local warriors = import("warriors")

local sheet = {}

local function named(words)
  local id, all = game:id(words), game.store.clans
  return lists.find(all, id) or lists.map(all, function(clan) return clan.id:contains(id) and clan end)[1]
end

-- Returns a row for each warrior, and their worth in Glory with their gear.
local function warrior_rows(clan)
  local rows, sum = {}, 0
  for i, warrior in ipairs(clan.warriors) do
    local worth = warrior.paid
    for _, piece in ipairs(warrior.gear) do
      worth = worth + piece.paid
    end
    rows[i], sum = { warrior.name, warriors.type_name(warrior), worth, lists.names(warrior.gear) }, sum + worth
  end
  return rows, sum
end

-- Returns a row for each type of warrior and each piece of gear that is in use and has stats.
local function stat_rows(clan)
  local rows, seen = {}, {}
  local function add(name, stats)
    if stats and not seen[name] then
      seen[name], rows[#rows + 1] = true, { name, stats }
    end
  end
  for _, warrior in ipairs(clan.warriors) do
    add(warriors.type_name(warrior), (game:entry("warrior", warrior.type) or {}).stats)
  end
  for _, warrior in ipairs(clan.warriors) do
    for _, piece in ipairs(warrior.gear) do
      add(piece.name, gear.describe(piece))
    end
  end
  return rows
end

local function power_row(id)
  local power = game:entry("power", id)
  return power and { power.name, costs.known(power) or "?", power.text or "" }
end

function sheet:show(page)
  local clan = page.words == "" and clans.current() or named(page.words)
  if not clan then
    return page:text(page.words == "" and "There is no clan yet. Found one with `clan`." or "No clan has that name; `clans` lists them.")
  elseif clan.guest then
    return page:text(clan.name .. " is a guest, whose roster is kept on paper.")
  end
  local rows, worth = warrior_rows(clan)
  page:heading(clan.name)
  page:text(string.format("%s worth %d Glory, and %d Glory unspent.", lists.count(#rows, "model"), worth, clan.glory))
  page:table({ "Warrior", "Type", "Glory", "Carries" }, rows)
  page:table({ "In use", "Stats" }, stat_rows(clan))
  page:table({ "God power", "Godspark", "Effect" }, lists.map(clan.powers, power_row))
  page:text("Treasure Hall: " .. (#clan.hall > 0 and lists.names(clan.hall) or "empty") .. ".")
  if clans.lacks(clan) then
    page:text(clans.readiness(clan))
  end
end

return sheet

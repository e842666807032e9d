-- Lays out a clan's sheet: its warriors, the stats of what they carry, its powers and its Treasure Hall.
local clans = import("clans")
local gear = import("gear")
local gods = import("gods")
local lists = import("lists")
local warriors = import("warriors")

local roster = {}

---@class Layout The ways in which a roster saves room.
---@field run_stats? boolean The stats run on as a paragraph.
---@field run_warriors? boolean Each warrior is a paragraph.
---@field run_powers? boolean The powers run on as a paragraph.
---@field count_hall? boolean The Treasure Hall is counted, not listed.
---@field keyed? boolean Gear goes by number, and warriors by letter.
---@field clip? integer The most letters in the name of a warrior or an item.
---@field count_items? boolean Items with no stats are counted, not listed.

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

local function clipped(name, layout)
  local short = layout.clip and string.format("%." .. layout.clip .. "s", name) or name
  return short == name and name or string.format("%." .. layout.clip - 1 .. "s~", name)
end

local function letter(place)
  return place <= #LETTERS and LETTERS:sub(place, place) or "(" .. place .. ")"
end

-- Returns the types and pieces to explain, each once, and the number of each piece by its name.
local function legend(clan, layout)
  local rows, seen, numbers, count = {}, {}, {}, 0
  for _, warrior in ipairs(clan.warriors) do
    local stats = (game:entry("warrior", warrior.type) or {}).stats
    rows[#rows + 1] = stats and not seen[warrior.type] and { warriors.type_name(warrior), stats } or nil
    seen[warrior.type] = true
  end
  for _, warrior in ipairs(clan.warriors) do
    for _, piece in ipairs(warrior.gear) do
      local stats = gear.describe(piece)
      if not numbers[piece.name] and (stats or layout.keyed and not layout.count_items) then
        count = count + 1
        numbers[piece.name] = count
        table.insert(rows, { (layout.keyed and count .. "=" or "") .. (stats and piece.name or clipped(piece.name, layout)), stats or "" })
      end
    end
  end
  return rows, numbers
end

local function warrior_rows(clan, layout, numbers)
  local rows = {}
  for i, warrior in ipairs(clan.warriors) do
    local carried = lists.map(warrior.gear, function(piece) return layout.keyed and tostring(numbers[piece.name] or "item") or piece.name end)
    local name = (layout.keyed and letter(i) .. ". " or "") .. clipped(warrior.name, layout)
    rows[i] = { name, warriors.type_name(warrior), warriors.worth(warrior), lists.tallied(carried) }
  end
  return rows
end

local function boost_words(id)
  local boost = game:entry("boost", id)
  return string.format("%s %+d for %d", boost.stat, boost.step, boost.cost)
end

local function power_row(clan, layout, power)
  local parts, bearers = { power.text }, {}
  if power.boosts and #power.boosts > 0 then
    table.insert(parts, "Boosts: " .. table.concat(lists.map(power.boosts, boost_words), ", ") .. ".")
  end
  for i, warrior in ipairs(clan.warriors) do
    bearers[#bearers + 1] = (warrior.imprints or {})[power.id] and (layout.keyed and letter(i) or warrior.name)
  end
  if #bearers > 0 then
    table.insert(parts, layout.keyed and "[" .. table.concat(bearers) .. "]" or "Imprinted on " .. lists.join(bearers) .. ".")
  end
  if #parts == 0 and not layout.run_powers then
    parts[1] = "See your rulebook."
  end
  return { power.name, gods.cost(clan, power) or "?", table.concat(parts, " ") }
end

local function hall_words(clan, layout)
  local names = lists.map(clan.hall, function(piece) return piece.name end)
  return "Treasure Hall: " .. (#names == 0 and "empty" or layout.count_hall and lists.count(#names, "thing") or lists.tallied(names)) .. "."
end

local function summary(clan)
  local worth = 0
  for _, warrior in ipairs(clan.warriors) do
    worth = worth + warriors.worth(warrior)
  end
  return string.format("%s worth %d Glory, and %d Glory unspent.", lists.count(#clan.warriors, "model"), worth, clan.glory)
end

local function warrior_blocks(rows, layout)
  if not layout.run_warriors then
    return { { columns = { "Warrior", "Type", "Glory", "Carries" }, rows = rows } }
  end
  return lists.map(rows, function(row)
    return { text = string.format("%s (%s, %d Glory)%s", row[1], row[2], row[3], row[4] ~= "" and ": " .. row[4] or "") }
  end)
end

local function stats_block(rows, layout)
  local run = lists.map(rows, function(row) return row[1] .. (row[2] ~= "" and " (" .. row[2] .. ")" or "") end)
  return layout.run_stats and { text = "In use: " .. table.concat(run, "; ") .. "." } or { columns = { "In use", "Stats" }, rows = rows }
end

local function powers_block(rows, layout)
  local run = lists.map(rows, function(row) return string.format("%s (%s)%s", row[1], row[2], row[3] ~= "" and " " .. row[3] or "") end)
  return layout.run_powers and { text = "God powers (Godspark)" .. (layout.keyed and " [imprinted on]: " or ": ") .. table.concat(run, " | ") }
    or { columns = { "God power", "Godspark", "Effect" }, rows = rows }
end

--- Returns the blocks of a clan's sheet.
---@param clan Clan
---@param layout Layout
---@return Block[]
function roster.blocks(clan, layout)
  local stats, numbers = legend(clan, layout)
  local powers = lists.map(gods.of(clan), function(power) return power_row(clan, layout, power) end)
  local imprinted, effect = lists.any(clan.warriors, function(warrior) return not warrior.imprints end), game:entry("advance", "imprint").effect
  local blocks = { { text = summary(clan) }, unpack(#clan.warriors > 0 and warrior_blocks(warrior_rows(clan, layout, numbers), layout) or {}) }
  blocks[#blocks + 1] = #stats > 0 and stats_block(stats, layout) or nil
  blocks[#blocks + 1] = #powers > 0 and powers_block(powers, layout) or nil
  blocks[#blocks + 1] = imprinted and effect and { text = "An imprint: " .. effect } or nil
  blocks[#blocks + 1] = { text = hall_words(clan, layout) .. (layout.count_hall and " Add `full` to this command for the long form." or "") }
  blocks[#blocks + 1] = clans.lacks(clan) and { text = clans.readiness(clan) }
  return blocks
end

return roster

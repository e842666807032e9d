-- A clan's sheet, in the roomiest layout that fits one page. The word "full" asks for it all, however long.
local clans = import("clans")
local lists = import("lists")
local paper = import("paper")
local roster = import("roster")

local sheet = {}

-- Each step saves more room, and keeps the savings before it.
---@type Layout[]
local steps = {
  { run_stats = true }, { run_warriors = true }, { run_powers = true }, { count_hall = true }, { keyed = true },
  { clip = 20 }, { clip = 12 }, { count_items = true },
}

local function named(id)
  local all = game.store.clans
  return id == "" and clans.current() or lists.find(all, id) or lists.map(all, function(clan) return clan.id:contains(id) and clan end)[1]
end

-- Returns the clan that some words name, and whether they ask for the long form.
local function read(words)
  local id = game:id(words)
  local full = ("-" .. id):sub(-5) == "-full" and not lists.find(game.store.clans, id)
  return named(full and id:sub(1, -6) or id), full
end

local function fitted(clan)
  local layout = {}
  local blocks = roster.blocks(clan, layout)
  for _, step in ipairs(steps) do
    if paper.fits(blocks) then
      break
    end
    for way, value in pairs(step) do
      layout[way] = value
    end
    blocks = roster.blocks(clan, layout)
  end
  return blocks
end

function sheet:show(page)
  local clan, full = read(page.words)
  if not clan then
    return page:text(page.words == "" and "There is no clan yet. Found one with `clan`." or "No clan has that name; `clans` lists them.")
  elseif clan.guest then
    return page:text(clan.name .. " is a guest, whose roster is kept on paper.")
  end
  page:heading(clan.name)
  for _, block in ipairs(full and roster.blocks(clan, {}) or fitted(clan)) do
    if block.text then
      page:text(block.text)
    else
      page:table(block.columns, block.rows)
    end
  end
end

return sheet

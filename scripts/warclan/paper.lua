-- Measures a sheet as a terminal of 80 columns draws it. Lengths are in bytes, so accents err on the safe side.
local paper = {}

---@class Block A paragraph, or else a table.
---@field text? string
---@field columns? string[]
---@field rows? (string|integer)[][]

local COLUMNS, LINES = 80, 60
local TITLE_LINES, GUTTER = 2, 2

local function wrapped(text, width)
  local lines, used, start = 1, -1, 1
  for i = 1, #text + 1 do
    local letter = text:sub(i, i)
    if letter == " " or letter == "\n" or letter == "" then
      local word = i - start
      if used >= 0 and used + 1 + word > width then
        lines, used = lines + 1, -1
      end
      used, start = used + 1 + word, i + 1
      while used > width do
        lines, used = lines + 1, used - width
      end
      if letter == "\n" then
        lines, used = lines + 1, -1
      end
    end
  end
  return lines
end

-- The widest column gives way, a letter at a time, until all fit.
local function column_widths(rows)
  local widths, total = {}, 0
  for j = 1, #rows[1] do
    widths[j] = 1
    for _, row in ipairs(rows) do
      widths[j] = math.min(math.max(widths[j], #tostring(row[j])), COLUMNS)
    end
    total = total + GUTTER + widths[j]
  end
  for _ = COLUMNS + 1, total do
    local widest = 1
    for j, width in ipairs(widths) do
      widest = width > widths[widest] and j or widest
    end
    widths[widest] = widths[widest] - 1
  end
  return widths
end

local function table_lines(block)
  local rows, lines = { block.columns, unpack(block.rows) }, 0
  local widths = column_widths(rows)
  for _, row in ipairs(rows) do
    local height = 1
    for j, cell in ipairs(row) do
      height = math.max(height, wrapped(tostring(cell), widths[j]))
    end
    lines = lines + height
  end
  return lines
end

--- Reports whether some blocks fit one sheet, under its title and one heading.
---@param blocks Block[]
---@return boolean
function paper.fits(blocks)
  local lines = TITLE_LINES
  for i, block in ipairs(blocks) do
    local gap = i > 1 and not (block.text and blocks[i - 1].text) and 1 or 0
    lines = lines + gap + (block.text and wrapped(block.text, COLUMNS) or table_lines(block))
  end
  return lines <= LINES
end

return paper

-- Helps with lists, most of them of records that have an id and a name.
local lists = {}

---@class Question
---@field id string
---@field text string
---@field notes? string[]
---@field describe? fun(record: table): string?
---@field barred? fun(record: table): string?
---@field cost? fun(record: table): integer? The Glory that it takes.
---@field warning? string It goes with every option.
---@field default? false No option is taken on Enter.

--- Returns the first record with an id, and its place.
---@generic T
---@param records T[]
---@param id string?
---@return T?, integer?
function lists.find(records, id)
  for i, record in ipairs(records) do
    if record.id == id then
      return record, i
    end
  end
end

--- Returns what a function makes of each item, leaving out nil and false.
---@param items any[]
---@param make fun(item: any): any
---@return any[]
function lists.map(items, make)
  local made = {}
  for _, item in ipairs(items) do
    made[#made + 1] = make(item) or nil
  end
  return made
end

--- Returns the names of some records, with commas between.
---@param records {name: string}[]
---@return string
function lists.names(records)
  return table.concat(lists.map(records, function(record) return record.name end), ", ")
end

--- Returns some names with each written once, as in "Spear, Mead x3".
---@param names string[]
---@return string
function lists.tallied(names)
  local counts, order = {}, {}
  for _, name in ipairs(names) do
    order[#order + 1] = not counts[name] and name or nil
    counts[name] = (counts[name] or 0) + 1
  end
  return table.concat(lists.map(order, function(name) return counts[name] > 1 and name .. " x" .. counts[name] or name end), ", ")
end

--- Joins some phrases, as in "A, B and C".
---@param phrases string[]
---@return string
function lists.join(phrases)
  local last = #phrases
  return last > 1 and table.concat(phrases, ", ", 1, last - 1) .. " and " .. phrases[last] or phrases[1] or ""
end

--- Returns the names of some records, as a sentence would list them.
---@param records {name: string}[]
---@return string
function lists.told(records)
  return lists.join(lists.map(records, function(record) return record.name end))
end

--- Returns a number with the word that it counts.
---@param n integer
---@param word string
---@return string
function lists.count(n, word)
  return n .. " " .. word .. (n == 1 and "" or "s")
end

--- Reports whether any record can be chosen.
---@param records table[]
---@param barred fun(record: table): string?
---@return boolean
function lists.any(records, barred)
  for _, record in ipairs(records) do
    if not barred(record) then
      return true
    end
  end
  return false
end

--- Asks for one of some records, and returns it with its place. Records that share an id are offered once.
---@generic T
---@param records T[]
---@param question Question
---@return T, integer
function lists.ask(records, question)
  local options, seen = {}, {}
  for _, record in ipairs(records) do
    if not seen[record.id] then
      seen[record.id] = true
      local text, barred = question.describe and question.describe(record), question.barred and question.barred(record)
      options[#options + 1] = {
        id = record.id, label = record.name, text = text or nil, barred = barred,
        cost = question.cost and question.cost(record), warning = question.warning,
      }
    end
  end
  local id = game:ask({ id = question.id, text = question.text, notes = question.notes, default = question.default, options = options })
  return lists.find(records, id)
end

--- Returns one of some names that no record has, at random.
---@param names string[]
---@param records {id: string}[]
---@return string
function lists.fresh_name(names, records)
  local free = lists.map(names, function(name) return not lists.find(records, game:id(name)) and name end)
  return game:pick(free) or names[1] .. " " .. (#records + 1)
end

return lists

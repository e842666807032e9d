-- Hiring and naming the warriors of the current clan.
local clans = import("clans")
local costs = import("costs")
local lists = import("lists")

local warriors = {}

local names = {
  "Astrid", "Bjorn", "Dagny", "Egil", "Frida", "Gunnar", "Helga", "Ivar", "Jorunn", "Ketil",
  "Leif", "Magnhild", "Njal", "Orm", "Runa", "Sigrid", "Torvald", "Ulf", "Vigdis", "Yrsa",
}

local function type_barred(clan, kind)
  local cost = costs.known(kind) or 1
  if kind.leader and clans.led(clan) then
    return "the clan has its " .. kind.name .. " already"
  elseif not kind.leader and not clans.led(clan) then
    return "the Jarl comes first; begin with: hire jarl"
  elseif cost > clan.glory then
    return string.format("the clan has only %d Glory, too little for a %s", clan.glory, kind.name)
  end
end

--- Returns why nobody can be hired, or nothing.
---@return string?
function warriors.barred()
  local clan = clans.current()
  if clans.closed() then
    return clans.closed()
  elseif #clan.warriors >= costs.figure("most-models") then
    return string.format("the clan is full, with %d models", #clan.warriors)
  elseif not lists.any(game:entries("warrior"), function(kind) return type_barred(clan, kind) end) then
    return string.format("the clan has only %d Glory, too little to hire anyone", clan.glory)
  end
end

--- Asks for a type that the clan can hire.
---@param clan Clan
---@return table
function warriors.ask_type(clan)
  return (lists.ask(game:entries("warrior"), {
    id = "type", text = string.format("Which type? Prices are in Glory, and the clan has %d.", clan.glory),
    describe = function(kind) return (kind.text or kind.name) .. (costs.known(kind) and "" or " (cost not yet entered)") end,
    barred = function(kind) return type_barred(clan, kind) end,
    cost = costs.known,
  }))
end

--- Returns the cost of one warrior, asking if it is not known. The clan can afford `count` at that cost.
---@param clan Clan
---@param kind table
---@param count integer
---@return integer
function warriors.cost(clan, kind, count)
  local most = math.floor(clan.glory / count)
  return costs.known(kind) or costs.ask(kind, "Glory", most, string.format("The clan can pay up to %d%s.", most, count > 1 and " for each" or ""))
end

--- Returns a name that nobody in the clan has.
---@param clan Clan
---@return string
function warriors.fresh_name(clan)
  return lists.fresh_name(names, clan.warriors)
end

--- Asks for a name for a new warrior, or for the one given. One that is taken is refused.
---@param clan Clan
---@param text string
---@param warrior? Warrior
---@return string
function warriors.ask_name(clan, text, warrior)
  local name = game:ask_text({ id = "name", text = text, default = warriors.fresh_name(clan), rest = true })
  local holder = lists.find(clan.warriors, game:id(name))
  if holder and holder ~= warrior then
    game:refuse("the clan has a warrior called " .. name .. " already")
  elseif game:id(name) == "hall" then
    game:refuse("that word means the Treasure Hall; choose another name")
  end
  return name
end

--- Puts a warrior on the roster, the leader at its head. It does not pay.
---@param clan Clan
---@param kind table
---@param name string
---@param paid integer
function warriors.enlist(clan, kind, name, paid)
  local warrior = { id = game:id(name), name = name, type = kind.id, leader = kind.leader or false, paid = paid, gear = {} }
  table.insert(clan.warriors, warrior.leader and 1 or #clan.warriors + 1, warrior)
end

--- Returns the name of a warrior's type.
---@param warrior Warrior
---@return string
function warriors.type_name(warrior)
  local kind = game:entry("warrior", warrior.type)
  return kind and kind.name or warrior.type
end

--- Returns the Glory that was paid for a warrior and their gear.
---@param warrior Warrior
---@return integer
function warriors.worth(warrior)
  local worth = warrior.paid
  for _, piece in ipairs(warrior.gear) do
    worth = worth + piece.paid
  end
  return worth
end

--- Returns a warrior's type and gear in words.
---@param warrior Warrior
---@return string
function warriors.describe(warrior)
  return warriors.type_name(warrior) .. (#warrior.gear > 0 and ": " .. lists.names(warrior.gear) or "")
end

return warriors

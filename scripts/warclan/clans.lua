-- The clans, which are store.clans. Building works on the one whose id is store.current.
local costs = import("costs")
local lists = import("lists")

local clans = {}

---@class Clan
---@field id string
---@field name string
---@field guest boolean Its roster is kept on paper, so only its games and Glory are here.
---@field glory integer Unspent.
---@field warriors Warrior[]
---@field hall Piece[] The Treasure Hall.
---@field powers string[]
---@field discounts? table<string, integer> The Godspark taken off each power.
---@field games integer
---@field wins integer

---@class Warrior
---@field id string
---@field name string
---@field type string
---@field leader boolean
---@field paid integer
---@field gear Piece[]
---@field imprints? table<string, boolean> By the power's id.

local MOST = 8
clans.MOST_GLORY = 1000000

local names = { "Sea Wolves", "Ravens", "Iron Boars", "Ash Spears", "Frost Bears", "Oathkeepers", "Red Sails", "Stormborn" }

--- Returns the clan being worked on.
---@return Clan?
function clans.current()
  return (lists.find(game.store.clans, game.store.current))
end

--- Returns why something must wait for the game to end, or nothing.
---@return string?
function clans.busy()
  return game.store.battle and "a game is under way; end it first, with finish or abandon"
end

--- Returns why there is no clan to work on now, or nothing.
---@return string?
function clans.closed()
  return clans.busy() or not clans.current() and "there is no clan to work on; found one with: clan NAME" or nil
end

--- Returns why there is no warrior to work on now, or nothing.
---@return string?
function clans.empty()
  return clans.closed() or #clans.current().warriors == 0 and "the clan has no warriors yet; begin with: hire jarl" or nil
end

--- Returns why no clan can be added now, or nothing.
---@return string?
function clans.crowded()
  return clans.busy() or #game.store.clans >= MOST and string.format("there is room for %d clans; disband one first", MOST) or nil
end

--- Asks for a name, and adds a clan with it.
---@param guest boolean
---@return Clan
function clans.add(guest)
  local all = game.store.clans
  local name = game:ask_text({ id = "name", text = "What is the clan called?", default = lists.fresh_name(names, all), rest = true })
  if lists.find(all, game:id(name)) then
    game:refuse("there is a clan called " .. name .. " already")
  elseif game:id(name) == "done" then
    game:refuse("that word ends the list of a game's clans; choose another name")
  end
  local glory = guest and 0 or costs.figure("starting-glory")
  all[#all + 1] = { id = game:id(name), name = name, guest = guest, glory = glory, warriors = {}, hall = {}, powers = {}, games = 0, wins = 0 }
  return all[#all]
end

--- Reports whether a clan has its leader.
---@param clan Clan
---@return boolean
function clans.led(clan)
  return #clan.warriors > 0 and clan.warriors[1].leader
end

--- Returns what a clan needs before it can play, or nothing.
---@param clan Clan
---@return string?
function clans.lacks(clan)
  if clan.guest then
    return nil
  end
  local needs, short = {}, clan.games == 0 and costs.figure("fewest-models") - #clan.warriors or 0
  if not clans.led(clan) then
    needs[1], short = "a Jarl", short - 1
  end
  if short > 0 then
    table.insert(needs, lists.count(short, "more warrior"))
  end
  if #clan.powers == 0 then
    table.insert(needs, "god powers")
  end
  return #needs > 0 and lists.join(needs) or nil
end

--- Returns whether a clan can play, as a sentence.
---@param clan Clan
---@return string
function clans.readiness(clan)
  local lacks = clans.lacks(clan)
  return lacks and "The clan still needs " .. lacks .. "." or "The clan is ready for `battle`."
end

--- Changes a clan's Glory, and returns a sentence that says so.
---@param clan Clan
---@param amount integer
---@return string
function clans.earn(clan, amount)
  clan.glory = math.min(clan.glory + amount, clans.MOST_GLORY)
  return string.format("The clan %s %d Glory, and now has %d.", amount < 0 and "pays" or "gains", math.abs(amount), clan.glory)
end

--- Returns why a clan gets no price back, or nothing.
---@param clan Clan
---@return string?
function clans.no_refund(clan)
  return clan.games > 0 and "There is no refund after the first game." or nil
end

--- Pays back a price if the clan has not yet played, and returns what happened in words.
---@param clan Clan
---@param paid integer
---@return string
function clans.refund(clan, paid)
  return clans.no_refund(clan) or clans.earn(clan, paid)
end

return clans

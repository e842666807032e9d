-- Puts something won in play in the Treasure Hall. A name from the armoury gives that gear; any other is an item.
local clans = import("clans")
local gear = import("gear")

local find = {}

local function in_armoury(id)
  for _, entry in ipairs(game:entries("gear")) do
    for _, name in ipairs({ entry.id, entry.name, unpack(entry.aka or {}) }) do
      if game:id(name) == id then
        return entry
      end
    end
  end
end

function find:barred()
  local clan = clans.current()
  return clans.closed() or clan.games == 0 and "a clan has no other items before its first game" or gear.hall_full(clan)
end

function find:run()
  local clan = clans.current()
  local name = game:ask_text({ id = "name", text = "What was found?", default = "Usable Item", rest = true })
  local found = in_armoury(game:id(name)) or { id = game:id(name), name = name, slot = "item" }
  table.insert(clan.hall, { id = found.id, name = found.name, slot = found.slot, paid = 0 })
  game:chronicle(string.format("The clan %s lays up a find in its Treasure Hall: %s.", clan.name, found.name))
end

return find

-- Records how many of a clan's Conquest tokens stand. They are on terrain, so nobody carries them.
local lists = import("lists")
local sides = import("sides")
local targets = import("targets")

local conquer = {}

local MOST = 40

local function idle(side)
  return #targets.open(side, "conquests") == 0 and "the clan " .. side.name .. " has no objective that uses Conquest tokens"
end

function conquer:barred()
  return sides.none(idle, "no objective in this game uses Conquest tokens")
end

function conquer:run()
  local side = sides.ask("Whose Conquest tokens?", nil, idle)
  local pick = targets.open(side, "conquests")[1]
  pick.conquests = game:ask_number({
    id = "number", text = "How many stand now?", min = 0, max = MOST, default = math.min((pick.conquests or 0) + 1, MOST),
  })
  game:say(string.format("The clan %s has %s standing, and needs %d when the game ends.", side.name,
    lists.count(pick.conquests, "Conquest token"), targets.entry(pick).conquests))
end

return conquer

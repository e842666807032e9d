-- Hires several warriors of one type, and names them.
local clans = import("clans")
local costs = import("costs")
local lists = import("lists")
local warriors = import("warriors")

local muster = {}

function muster:barred()
  return warriors.barred() or not clans.led(clans.current()) and "the Jarl comes first; begin with: hire jarl"
end

function muster:run()
  local clan = clans.current()
  local kind = warriors.ask_type(clan)
  local most = math.min(costs.figure("most-models") - #clan.warriors, math.floor(clan.glory / math.max(costs.known(kind) or 1, 1)))
  local count = game:ask_number({ id = "number", text = "How many?", min = 1, max = most, default = 1 })
  local cost, names = warriors.cost(clan, kind, count), {}
  for i = 1, count do
    names[i] = warriors.fresh_name(clan)
    warriors.enlist(clan, kind, names[i], cost)
  end
  game:chronicle(string.format("%s %s the clan %s, %sas a %s.", lists.join(names), count == 1 and "joins" or "join", clan.name,
    count == 1 and "" or "each ", kind.name))
  game:say(string.format("Each costs %d Glory. %s %s", cost, clans.earn(clan, -count * cost), clans.readiness(clan)))
end

return muster

-- Builds an upgrade with the heroes' hacksilver, and names its keeper.
local settlement = import("settlement")
local venture = import("venture")
local warband = import("warband")
local words = import("words")

local build = {}

local keepers = { "Arnora", "Bersi", "Eydis", "Geirmund", "Hallveig", "Jorunn", "Kolbein", "Oddny", "Steinar", "Thurid", "Vigdis", "Yngvar" }

local function unused_keeper()
  local taken, free = {}, {}
  for _, built in ipairs(game.store.home.upgrades) do
    taken[built.keeper] = true
  end
  for _, name in ipairs(keepers) do
    free[#free + 1] = not taken[name] and name or nil
  end
  return game:pick(free) or game:pick(keepers) .. " the Younger"
end

-- Returns an option for each upgrade, and whether any can be built.
local function choices()
  local options, any, wealth = {}, false, warband.wealth()
  for i, upgrade in ipairs(game:entries("upgrade")) do
    options[i] = { id = upgrade.id, label = upgrade.name, text = settlement.gives(upgrade), cost = settlement.cost(upgrade) }
    if settlement.has(upgrade.id) then
      options[i].barred = "the " .. upgrade.name:lower() .. " is built already"
    elseif upgrade.needs and not settlement.has(upgrade.needs) then
      options[i].barred = "build the " .. game:entry("upgrade", upgrade.needs).name:lower() .. " first"
    elseif settlement.cost(upgrade) > wealth then
      options[i].barred = string.format("that costs %d hacksilver, and the heroes have %d", upgrade.cost, wealth)
    else
      any = true
    end
  end
  return options, any
end

function build:barred()
  return warband.empty() or settlement.missing() or venture.busy()
    or not select(2, choices()) and string.format("nothing more can be built for %d hacksilver; see home", warband.wealth())
end

function build:run()
  local home = game.store.home
  local text = home.ruler and "What has " .. home.ruler .. " built?"
    or string.format("What is built? Prices are in hacksilver, and the heroes have %d.", warband.wealth())
  local upgrade = game:entry("upgrade", game:ask({ id = "upgrade", text = text, options = (choices()) }))
  local keeper = game:ask_text({ id = "keeper", text = "Who keeps the " .. upgrade.name:lower() .. "?", default = unused_keeper(), rest = true })
  table.insert(home.upgrades, { id = upgrade.id, name = upgrade.name, keeper = keeper })
  local price = home.ruler and "" or string.format(" for %d hacksilver", upgrade.cost)
  game:chronicle(string.format("%s builds the %s at %s%s, and %s keeps it.",
    home.ruler or "The warband", upgrade.name:lower(), home.name, price, keeper))
  game:say(string.format("%s now has rating %d.", home.name, settlement.rating()))
  warband.spend(settlement.cost(upgrade))
  local takers = {}
  for _, hero in ipairs(game.store.heroes) do
    if not hero.boon or hero.boon == upgrade.needs then
      hero.boon, takers[#takers + 1] = upgrade.id, hero.name
    end
  end
  local who = #takers > 0 and "goes to " .. words.list(takers) or "can be taken with `boon`, in place of the one a hero has"
  game:say(string.format("Its bonus of %s %s.", settlement.gives(upgrade), who))
end

return build

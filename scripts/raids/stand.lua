-- Ends a defence: the invaders assault the home's rollover, less the heroes' running total.
local figures = import("figures")
local keepers = import("keepers")
local settlement = import("settlement")
local story = import("story")
local venture = import("venture")
local warband = import("warband")

local stand = {}

local function lose_silver(percent)
  local amounts = {}
  for i, hero in ipairs(game.store.heroes) do
    amounts[i] = -math.floor(hero.silver * percent / 100)
  end
  game:chronicle(string.format("Each hero loses %d%% of their hacksilver.", percent))
  warband.pay(amounts)
end

-- Those who held the burnt upgrade's bonus fall back on the tier below, if there is one.
local function burn_newest(home)
  local burnt = table.remove(home.upgrades)
  for _, hero in ipairs(game.store.heroes) do
    if hero.boon == burnt.id then
      hero.boon = (settlement.boon(hero) or {}).needs
    end
  end
  game:chronicle(string.format("%s's %s burns.", burnt.keeper, burnt.name:lower()))
  game:say(string.format("%s now has rating %d.", home.name, settlement.rating()))
end

function stand:barred()
  if not (game.store.raid and game.store.raid.defending) then
    return "nobody is attacking the home; a defence begins with: defend RATING NAME"
  end
end

function stand:run()
  local raid, home = game.store.raid, game.store.home
  story.tell(keepers.at_end(raid))
  local modifiers = { { raid.rating * figures.get("invader-bonus"), "rating" }, { -raid.total, "running total" }, { -raid.bonus, "heroes' bonus" } }
  local margin, sum = venture.roll("Invaders' assault", "assault", modifiers, settlement.rating() * figures.get("rollover"))
  local ending = figures.reached("defence", margin)
  game:say(string.format("The invaders roll against a home of rating %d: %s. %s.", settlement.rating(), sum, ending.name))
  local clash = story.passage(margin < 0 and "wall-holds" or "wall-falls", raid)
  story.tell("The invaders attack " .. home.name .. ".", clash, ending.text or ending.name .. ".")
  local spoils, reckoning = figures.silver(ending.spoils or 0, raid.rating)
  game:outcome(margin < 0, spoils)
  if ending.spoils then
    game:say("Spoils: " .. reckoning .. " hacksilver.")
    game:chronicle(string.format("The warband gathers spoils worth %d hacksilver.", spoils))
    warband.pay(warband.even_shares(spoils, 1))
  end
  if ending.loss then
    lose_silver(ending.loss)
  end
  if ending.burns and #home.upgrades > 0 then
    burn_newest(home)
  end
  story.tell(story.passage(margin < 0 and "home-kept" or "home-lost", raid))
  game.store.raid = nil
end

return stand

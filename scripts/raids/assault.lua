-- Ends a raid: d100 plus the running total decides the haul, which the heroes split.
local figures = import("figures")
local keepers = import("keepers")
local settlement = import("settlement")
local story = import("story")
local venture = import("venture")
local warband = import("warband")

local assault = { barred = venture.not_raiding }

local PRIZES_KEPT = 20

local function ask_shares(haul, roller)
  local heroes = game.store.heroes
  local ways = {
    { id = "evenly", label = "Split evenly", text = "the same share for every hero" },
    { id = "by-hand", label = "Name the shares", text = "say how much each hero gets" },
  }
  if #heroes == 1 or game:ask({ id = "split", text = "How are the " .. haul .. " hacksilver split?", options = ways }) == "evenly" then
    return warband.even_shares(haul, roller)
  end
  local shares = {}
  for i, hero in ipairs(heroes) do
    shares[i] = haul
    if i < #heroes and haul > 0 then
      local text = string.format("How much of the %d left goes to %s?", haul, hero.name)
      shares[i] = game:ask_number({ id = "share", text = text, min = 0, max = haul, default = math.ceil(haul / (#heroes - i + 1)) })
    end
    haul = haul - shares[i]
  end
  return shares
end

local function claim_prize(target)
  local prize = game:ask({
    id = "prize", text = "What else does the warband take?",
    options = {
      { id = "artifact", label = "Take an artifact", text = "the Skald says which" },
      { id = "settlement", label = "Take the settlement", text = target .. " itself, somewhat the worse for wear" },
    },
  })
  local prizes = game.store.prizes
  prizes[#prizes + 1] = prize == "artifact" and "an artifact from " .. target or settlement.PRIZE .. target
  game:chronicle("The warband also wins " .. prizes[#prizes] .. ".")
  if prize == "settlement" then
    game:say("The warband can make its home there, with `move`.")
  end
  if #prizes > PRIZES_KEPT then
    game.store.holdings = settlement.others() -- A settlement outlasts its place in the list.
    table.remove(prizes, 1)
  end
end

function assault:run()
  local raid = game.store.raid
  local hero, place = warband.ask("Who is luckiest, and rolls the assault?")
  -- A save made at the split or the prize is checked against the store, so the story writes nothing there until both are past.
  story.tell(story.passage(raid.total > 0 and "eager" or raid.total < 0 and "weary" or "wary", raid, true))
  local margin, sum = venture.roll("Assault", "assault", { { raid.total, "running total" }, { raid.bonus, "bonus" } }, raid.rollover)
  local outcome = figures.reached("outcome", margin)
  local haul, reckoning = figures.reward(outcome, raid.rating)
  game:say(string.format("%s rolls the assault: %s.", hero.name, sum))
  game:say(string.format("%s: %s hacksilver.", outcome.name, reckoning))
  local ending = outcome.text and outcome.text .. " " or ""
  game:chronicle(string.format("%s leads the assault on %s. %sThe haul is %d hacksilver.", hero.name, raid.name, ending, haul))
  game:outcome(margin >= 0, haul)
  warband.pay(ask_shares(haul, place))
  game.store.raid = nil
  if outcome.prize then
    claim_prize(raid.name)
  end
  story.tell(story.passage(margin >= 0 and "rich-return" or "poor-return", raid), keepers.at_end(raid))
end

return assault

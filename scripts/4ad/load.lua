-- Three ways to carry less: drop spare gear, leave gold behind, or leave it in town.
local load = {}

local function excess(params)
  local bearers = 0
  for _, hero in ipairs(party.heroes) do
    bearers = bearers + (hero:may("take-part") and 1 or 0)
  end
  return party.money - params.gold * bearers
end

-- Returns the cheapest common item that a hero has too many of, and is not using.
local function spare(hero)
  local kind, cheapest = game:holds({ carries = { shield = "3+" } }, hero) and "shield" or "weapon", nil
  for _, item in ipairs(hero.gear) do
    if item.kind == kind and not item.in_use and not item:has("magic") and (not cheapest or item.price < cheapest.price) then
      cheapest = item
    end
  end
  return cheapest
end

function load:barred(use)
  return use.action == "lighten" and not spare(use.hero) and use.hero.name .. " has no common gear to spare" or nil
end

function load:run(use)
  local gold = math.max(excess(self.params), 1)
  if use.action == "lighten" then
    local item = spare(use.hero)
    game:say(use.hero.name .. " drops the " .. item.name:lower() .. ".")
    item:remove()
  elseif use.action == "deposit" then
    gold = game:ask_number({ id = "deposit", text = "How much gold stays in town?", min = 1, max = party.money, default = gold })
    party:spend(gold)
    party:add("gold-in-town", gold)
  else
    party:spend(gold)
  end
end

function load:town_enter()
  local gold = party:count("gold-in-town")
  if gold > 0 then
    party:add("gold-in-town", -gold)
    party:add("gold", gold)
  end
end

return load

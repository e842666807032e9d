-- Those who reach the shore have lost half their life, and all armour and shields.
local words = import("words")
local wreck = {}

-- Takes a hero's armour and shields, and returns what they were called.
local function strip(hero)
  local lost = {}
  for _, item in ipairs(hero.gear) do
    if item.kind == "armour" or item.kind == "shield" then
      lost[#lost + 1] = words.item(item)
      item:remove()
    end
  end
  return lost
end

function wreck:run()
  local survivors, had_svalinn, stripped = party.fighters, party:carries("svalinn"), false
  for _, hero in ipairs(survivors) do
    hero:wound(math.floor(hero.life / 2))
    local lost = strip(hero)
    if #lost > 0 then
      stripped = true
      game:say(hero.name .. " loses to the sea: " .. words.list(lost) .. ".")
    end
  end
  game:chronicle(words.heroes(survivors, "crawls", "crawl") .. " ashore half dead"
    .. (stripped and ", and the sea keeps all their armour" or "")
    .. (had_svalinn and not party:carries("svalinn") and ", even the shield Svalinn." or "."))
end

return wreck

-- The quest names a magic item, which one boss in six has.
local relic = {}

function relic:quest_start(quest)
  if quest.id ~= self.id then
    return
  end
  local id = game:roll_on("magic-items")
  while id and game:entry("table", id) do
    id = game:roll_on(id)
  end
  local item = id and game:entry("item", id)
  if item then
    self.store.item = id
    game:chronicle("The relic that is wanted is this: " .. item.name:lower() .. ".")
  end
end

function relic:foe_defeated(hit)
  if self.quest.step ~= "find" or not hit.foe:has("boss") or #party.heroes == 0 or party:carries("lost-relic")
    or game:roll("1d6", "the relic, on a 1", { purpose = "chance" }) > 1 then
    return
  end
  local finder = hit.hero and hit.hero.role == "hero" and hit.hero or party.heroes[1]
  finder:give(self.store.item or "relic"):grant("lost-relic")
end

return relic

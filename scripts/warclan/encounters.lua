-- Records whether optional encounters are agreed, for the game under way or else for the next.
local briefing = import("briefing")

local encounters = {}

function encounters:barred()
  return #game.store.clans < 2 and "it takes two clans to agree; add one with clan or guest"
end

function encounters:run()
  local battle = game.store.battle
  local holder = battle or game.store
  local agreed = game:confirm({
    id = "agreed", text = string.format("Do all agree to optional encounters in %s game?", battle and "this" or "the next"),
    notes = { "They are beasts, monsters and other creatures, which serve no clan. The book recommends them." },
    default = holder.encounters == "yes",
    yes = { label = "With encounters", text = "creatures may turn up at any moment" },
    no = { label = "Without them", text = "only the scenario's own models take part" },
  })
  holder.encounters = agreed and "yes" or "no"
  game:chronicle(string.format("%s is fought %s optional encounters.", battle and "The battle" or "The next battle", agreed and "with" or "without"))
  if agreed then
    game:say(briefing.encounters(holder.encounters))
  end
end

return encounters

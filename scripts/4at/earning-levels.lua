-- A slain titan, a finished quest or enough meetings with monsters let the player
-- make one hero eligible for a level. The default is whoever is lowest.
local earning = {}

local function nominate(why)
  local heroes, lines, lowest = {}, {}, nil
  for _, hero in ipairs(party.fighters) do
    if not hero.at_cap and not hero:has("eligible") then
      heroes[#heroes + 1] = hero
      lines[#heroes] = string.format("may then roll for level %d", hero.true_level + 1)
      lowest = lowest and lowest.true_level <= hero.true_level and lowest or hero
    end
  end
  if lowest then
    party:choose({
      id = "nominate", text = why .. " Who becomes eligible for a level?", from = heroes, describe = lines, default = lowest,
    }):grant("eligible")
  end
end

function earning:foe_defeated(hit)
  if hit.outcome == "slain" and hit.foe:has("titan") and hit.foe.id ~= "typhon" then
    nominate("A titan is slain.")
  end
end

function earning:quest_end(quest)
  if quest.state == "done" then
    nominate("A quest is done.")
  end
end

function earning:encounter_end(encounter)
  if not encounter:has("monster") or encounter:has("titan") then
    return
  end
  party:add("encounters", 1)
  if party:count("encounters") >= self.params.encounters then
    party:add("encounters", -self.params.encounters)
    nominate("The party has survived " .. self.params.encounters .. " meetings with monsters.")
  end
end

return earning

-- Each trip with Hymir is a turn, and one roll on the sea journey table. Any sea
-- encounter is the serpent. Being blown away, or running, ends the fishing for now.
local fishing = {}

-- Both ends of the voyage are Hymir's shore, so these storms blow nobody away.
local homeward = { ["blown-back"] = true, arrival = true }

local function weather()
  local storm = game:roll_on("storms")
  if homeward[storm] then
    game:say("The storm drives the boat back to Hymir's shore.")
    return true
  end
  game:play(storm)
  return false
end

-- Plays one trip, and returns whether the party is free to make another.
local function trip(quest)
  local catch = game:roll_on("sea-journeys")
  if catch == "storms" then
    return weather()
  elseif catch ~= "sea-encounters" then
    game:say("The lines come up empty, and Hymir rows back to shore.")
    return true
  end
  if game:meet("jormundgandr") == "won" then
    quest:advance()
  end
  return false
end

local function agrees(left)
  return game:confirm({
    id = "fishing", text = "Go fishing with Hymir? Trips left: " .. left .. ".", default = true,
    notes = { "Each trip may bring up Jörmundgandr, a storm or nothing. Beating the serpent wins the cauldron." },
    yes = {
      label = "Row out", text = "make one trip",
      warning = left == 1 and "If this trip does not beat the serpent, the quest fails." or nil,
    },
    no = { label = "Stay ashore", text = "keep the trips that are left, and look for Hymir again later" },
  })
end

function fishing:run()
  local quest, returning = game:quest("aegirs-cauldron"), self.store.returning
  self.store.returning = nil
  local left = quest and self.params.trips - (quest.store.trips or 0)
  if quest and agrees(left) then
    if left == self.params.trips then
      game:chronicle("They find the giant Hymir, and row out with him to fish for Jörmundgandr.")
    end
    quest.store.trips = self.params.trips - left + 1
    local ashore = trip(quest)
    if left == 1 then
      if quest.state == "open" then
        game:chronicle("Their last trip ends with the serpent unbeaten, and Hymir keeps his cauldron.")
      end
      quest:fail()
    elseif ashore then
      self.store.returning = true
      game:play_next("hymirs-hall")
    end
  end
  if returning and not game.encounter.monster then
    game.encounter:finish("void") -- Finding Hymir was the encounter, and is paid only once.
  end
end

return fishing

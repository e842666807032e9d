-- Three plagues, fought in order, each in a turn of its own with a rest after it.
-- Once all are slain, Heorot is a king's hall like any other.
local lake = import("lake")
local heorot = {}

local function rest()
  game:say("The party rests in Heorot, and each of the wounded heals 1d3.")
  for _, member in ipairs(party.members) do
    if member.wounds > 0 then
      member:heal(game:roll("1d3", member.name .. " rests", { purpose = "healing" }))
    end
  end
end

local function dares(plague)
  local figures = string.format("Level %s, life %s, %s attacks a round.", plague.level, plague.life, plague.attacks)
  return game:confirm({
    id = "heorot", text = "Face " .. (plague.id == "dragon" and "the dragon" or plague.name) .. "?",
    notes = { figures .. " " .. (plague.text or "") },
    advice = false, why = "Heorot's monsters can kill a whole party, and no quest needs them slain.",
    yes = { label = "Fight", text = "fight for Hrothgar, and for a rich treasure", warning = "This foe fights to the death." },
    no = { label = "Walk away", text = "leave Heorot as it is, and explore on" },
  })
end

function heorot:run()
  local plagues, stage = self.params.plagues, self.store.stage or 1
  local plague = game:entry("monster", plagues[stage])
  if not dares(plague) then
    game.must_explore = true
    return game.encounter:finish("void")
  end
  if plague.id == self.params.under_water then
    lake.dive()
  elseif self.params.told[plague.id] then
    game:chronicle(self.params.told[plague.id])
  end
  if game:meet(plague.id) ~= "won" then
    return
  end
  self.store.stage = stage + 1
  if stage < #plagues then
    rest()
    game:play_next("heorot")
  else
    game:chronicle("Heorot is rid of the last of its plagues, and King Hrothgar opens his doors to them.")
    game:replace("heorot", "kings-hall")
    game:play_next("kings-hall")
  end
end

return heorot

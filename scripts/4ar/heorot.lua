-- Three plagues, fought in order, each in a turn of its own with a rest after it.
-- Once all are slain, Heorot is a king's hall like any other.
local lake = import("lake")
local heorot = {}

local function rest()
  game:say("The party rests in Heorot.")
  for _, member in ipairs(party.members) do
    if member.wounds > 0 then
      member:heal(game:roll("1d3", member.name .. " rests", { purpose = "healing" }))
    end
  end
end

function heorot:run()
  local plagues, stage = self.params.plagues, self.store.stage or 1
  local plague = game:entry("monster", plagues[stage])
  local notes = { string.format("Level %s, life %s, %s attacks, to the death. %s", plague.level, plague.life, plague.attacks, plague.text or "") }
  if not game:confirm({ id = "heorot", text = "Face " .. plague.name .. "?", notes = notes, default = true, advice = false }) then
    game.must_explore = true
    return game.encounter:finish("void")
  end
  if plague.id == self.params.under_water then
    lake.dive()
  end
  if game:meet(plague.id) ~= "won" then
    return
  end
  self.store.stage = stage + 1
  if stage < #plagues then
    rest()
    game:play_next("heorot")
  else
    game:chronicle("Heorot is free, and opens its doors.")
    game:replace("heorot", "kings-hall")
    game:play_next("kings-hall")
  end
end

return heorot

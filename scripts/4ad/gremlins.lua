-- Gremlins steal 1d6+3 things, the best first. If that leaves nothing that they want, they drop a clue.
local gremlins = {}

-- Returns an item's place in the order of theft, or nothing if they do not want it.
local function rank(item)
  if item.owner and not item.owner:may("take-part") then
    return nil
  end
  return (item:has("scroll") or item:has("written-spell")) and 2 or item:has("potion") and 3 or item:has("magic") and 1
    or item.kind == "weapon" and (item.in_use and 5 or 4) or item:has("gemstone") and 6 or nil
end

function gremlins:encounter_start()
  game:chronicle("Invisible gremlins go through their packs.")
  local left, wanted = game:roll("1d6+3", "things stolen", { purpose = "amount" }), {}
  for _, item in ipairs(party.gear) do
    wanted[#wanted + 1] = rank(item) and item or nil
  end
  table.sort(wanted, function(a, b) return rank(a) < rank(b) end)
  for i = 1, math.min(left, #wanted) do
    local item = wanted[i]
    game:say(string.format("They take %s %s.", item.owner and item.owner.name .. "'s" or "the", item.name:lower()))
    item:remove()
  end
  left = left - #wanted
  party:spend(math.min(10 * math.max(left, 0), party.money))
  if left >= 0 and party.money == 0 then
    game:say("They have taken everything, and leave a clue by way of thanks.")
    game:play("a-clue-left-behind")
  end
  game:apply({ foes = "leave" })
end

return gremlins

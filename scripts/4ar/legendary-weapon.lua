-- A plain weapon that kills a named legend is legendary from then on, and is named.
local words = import("words")
local legendary = {}

function legendary:foe_defeated(hit)
  local weapon = hit.weapon
  if hit.outcome ~= "slain" or not weapon or weapon:has("enchanted") or weapon:has("natural") then
    return
  end
  local kind = words.item(weapon)
  weapon:grant("legendary")
  weapon:ask_name(hit.hero.name .. "'s " .. kind .. " is legendary now. What is it called?", hit.foe.name .. "'s Bane")
  local foe = words.legend(hit.foe)
  game:chronicle(string.format("The fight with %s earns %s's %s a name: %s.", foe, hit.hero.name, kind, weapon.name))
end

return legendary

-- A plain weapon that kills a named legend is legendary from then on, and is named.
local legendary = {}

function legendary:foe_defeated(hit)
  local weapon = hit.weapon
  if hit.outcome ~= "slain" or not weapon or weapon:has("enchanted") or weapon:has("natural") then
    return
  end
  local kind = weapon.name:lower()
  weapon:grant("legendary")
  weapon:ask_name(hit.hero.name .. "'s " .. kind .. " is legendary now. What is it called?", hit.foe.name .. "'s Bane")
  game:chronicle(string.format("%s slays %s, and names the %s %s.", hit.hero.name, hit.foe.name, kind, weapon.name))
end

return legendary

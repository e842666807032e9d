-- Each level that a Dvergr earns brings one rune, to be cut at once or lost.
local smith = {}

local runes = { weapon = "enchanted-weapon", shield = "shield-rune" }

function smith:level_gained(gain)
  if gain.recruit then
    return
  end
  local options, items, own = {}, {}, nil
  local texts = { weapon = game:entry("trait", runes.weapon).text, shield = game:entry("trait", runes.shield).text }
  for _, item in ipairs(party.gear) do
    if runes[item.kind] and not item:has("enchanted") and not item:has("natural") then
      local id = item.owner.id .. "-" .. item.handle
      options[#options + 1] = { id = id, text = texts[item.kind] }
      items[id] = item
      if item.in_use and (not own or item == gain.hero.weapon) then
        own = id
      end
    end
  end
  options[#options + 1] = { id = "nothing", text = "let the rune go" }
  local item = items[game:ask({ id = "rune", text = "What does " .. gain.hero.name .. " enchant?", options = options, default = own })]
  if item then
    item:grant(runes[item.kind])
    game:chronicle(string.format("%s cuts a rune into %s's %s.", gain.hero.name, item.owner.name, item.name:lower()))
  end
end

return smith

-- Each level that a Dvergr earns brings one rune, to be cut at once or lost.
local words = import("words")
local smith = {}

local runes = { weapon = "enchanted-weapon", shield = "shield-rune" }

local function gain_from(item)
  if item.kind == "shield" then
    return "a further +1 defence"
  end
  return item:has("sword") and "attacks keep the better of two dice" or "+1 attack"
end

function smith:level_gained(gain)
  if gain.recruit then
    return
  end
  local options, items, own = {}, {}, nil
  for _, item in ipairs(party.gear) do
    if runes[item.kind] and not item:has("enchanted") and not item:has("natural") then
      local id = item.owner.id .. "-" .. item.handle
      options[#options + 1] = { id = id, label = words.owned(item), text = gain_from(item) }
      items[id] = item
      if item.in_use and (not own or item == gain.hero.weapon) then
        own = id
      end
    end
  end
  options[#options + 1] = { id = "nothing", label = "Nothing", text = "cut no rune", warning = "The rune cannot be kept for later." }
  local item = items[game:ask({ id = "rune", text = "What does " .. gain.hero.name .. " enchant?", options = options, default = own })]
  if item then
    local what = item.owner == gain.hero and words.one(words.item(item)) .. ", and keeps it" or words.owned(item)
    item:grant(runes[item.kind])
    game:chronicle(gain.hero.name .. " cuts a rune of power into " .. what .. ".")
  end
end

return smith

-- A spell that another pack adds with no scroll of its own is as likely to be found as any other.
local scrolls = {}

-- Lists the ids of the spells that no scroll has.
local function unwritten()
  local written, spells = {}, {}
  for _, scroll in ipairs(game:entries("item", "scroll")) do
    for _, trait in ipairs(scroll.traits or {}) do
      written[type(trait) == "table" and trait.id or trait] = true
    end
  end
  for _, spell in ipairs(game:entries("trait", "spell")) do
    spells[#spells + 1] = not written[spell.id] and spell.id or nil
  end
  return spells
end

function scrolls:table_result(result)
  local spells, usual = unwritten(), #game:entries("item", "scroll")
  local pick = #spells > 0 and game:roll("1d" .. usual + #spells, "which spell", { purpose = "spell" }) - usual or 0
  if pick > 0 then
    result.entry = nil
    game:say("On a closer look, its spell is " .. game:entry("trait", spells[pick]).name .. ".")
    local readers = party:with("caster")
    local scroll = (readers[1] or party.heroes[1]):give("unfamiliar-scroll")
    scroll:grant(spells[pick])
  end
end

return scrolls

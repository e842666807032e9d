-- A caster fills their slots on setting out: as last time, or one by one.
local prepare = {}

function prepare:outing_start()
  local hero, spells, usual, slots = self.hero, self.store.spells or {}, self.params.usual, self.hero.level + self.params.more
  for slot = 1, math.max(slots, #spells) do
    spells[slot] = slot <= slots and (spells[slot] or usual[(slot - 1) % #usual + 1]) or nil
  end
  local options = { { id = "usual", text = table.concat(spells, ", ") }, { id = "choose", text = "pick them one by one" } }
  if slots > 0 and game:ask({ id = "prepare", text = "Which spells does " .. hero.name .. " prepare?", options = options }) == "choose" then
    local known, holy = {}, {}
    for _, spell in ipairs(game:entries("trait", "holy")) do
      holy[spell.id] = true
    end
    for _, spell in ipairs(game:entries("trait", "spell")) do
      if self.params.blessing or not holy[spell.id] then
        known[#known + 1] = { id = spell.id, label = spell.name, text = spell.text }
      end
    end
    for slot = 1, slots do
      spells[slot] = game:ask({ id = "spell", text = "Spell " .. slot .. " of " .. slots .. "?", options = known, default = spells[slot] })
    end
  end
  self.store.spells = spells
  game:apply({ grant = slots > 0 and spells or nil }, hero)
end

-- A spell lapses with the adventure, even if its own pack does not say so.
function prepare:outing_end()
  self.hero:revoke("spell")
end

return prepare

-- The scroll holds its spell as a gained trait. It is gone once that is cast, and rest in town does not erase it.
local scroll = {}

function scroll:encounter_end()
  if not self.item:has("spell") then
    self.item:remove()
  end
end

function scroll:outing_end()
  self.store.spell = nil
  for _, spell in ipairs(game:entries("trait", "spell")) do
    self.store.spell = self.item:has(spell.id) and spell.id or self.store.spell
  end
end

function scroll:town_enter()
  if not self.store.spell then
    self.item:remove()
  elseif not self.item:has("spell") then
    self.item:grant(self.store.spell)
  end
end

return scroll

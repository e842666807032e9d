-- The spells that secrets have taught a hero come back for each adventure.
local lore = {}

function lore:outing_start()
  for _, spell in ipairs(game.store["spells of " .. self.hero.id] or {}) do
    if game:entry("trait", spell) then
      self.hero:grant(spell)
    end
  end
end

return lore

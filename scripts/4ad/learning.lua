-- A secret teaches a spell to a hero who has the tag params.who, or to anyone but a barbarian.
local learning = {}

function learning:run()
  local who, heroes, spells = self.params.who, {}, {}
  for _, hero in ipairs(party:with(who or "hero")) do
    heroes[#heroes + 1] = not hero:has("barbarian") and hero or nil
  end
  local hero = party:choose({ id = "learner", text = "Who learns it?", from = heroes, default = party:with("caster")[1] })
  if not hero then
    return
  end
  for _, spell in ipairs(game:entries("trait", "spell")) do
    spells[#spells + 1] = { id = spell.id, label = spell.name, text = spell.text }
  end
  local spell = game:ask({ id = "spell", text = "Which spell?", options = spells, default = game:entry("trait", "sleep") and "sleep" })
  local key = "spells of " .. hero.id
  game.store[key] = game.store[key] or {}
  table.insert(game.store[key], spell)
  hero:grant("secret-spell-lore")
  hero:grant(spell)
end

return learning

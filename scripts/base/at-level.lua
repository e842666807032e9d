-- On reaching params.level, the hero rolls on params.table, or else chooses among
-- the traits whose ids or tags are in params.choose, of which the first is the default.
local at_level = {}

function at_level:level_gained(gain)
  local hero, params = gain.hero, self.params
  if hero.true_level ~= params.level then
    return
  end
  if params.table then
    hero:undergo(params.table)
    return
  end
  local options = {}
  for _, word in ipairs(assert(params.choose, "give this trait the param choose or table")) do
    for _, trait in ipairs(game:entries("trait", word)) do
      if hero:has(trait.id) then
        return
      end
      options[#options + 1] = { id = trait.id, label = trait.name, text = trait.text }
    end
  end
  hero:grant(game:ask({ id = params.question, text = hero.name .. " must choose a path.", options = options }))
end

at_level.hero_joined = at_level.level_gained -- For a choice at level 1.

return at_level

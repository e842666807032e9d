-- Sets one of a hero's modifiers.
local warband = import("warband")

local train = { barred = warband.empty }

function train:run()
  local hero = warband.ask("Whose modifier changes?")
  local options = {}
  for i, skill in ipairs(game:entries("skill")) do
    options[i] = { id = skill.id, label = skill.name, text = string.format("now %+d", hero.skills[skill.id] or 0) }
  end
  local skill = game:entry("skill", game:ask({ id = "skill", text = "Which skill?", options = options }))
  hero.skills[skill.id] = warband.ask_modifier(hero.name, skill, hero.skills[skill.id] or 0)
  game:say(string.format("%s now has %+d %s.", hero.name, hero.skills[skill.id], skill.name))
end

return train

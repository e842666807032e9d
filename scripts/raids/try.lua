-- A raiding roll with no question about the story. It takes the turn of whoever is next.
local keepers = import("keepers")
local raiding = import("raiding")
local story = import("story")
local turns = import("turns")
local venture = import("venture")

local try = { barred = raiding.barred }

function try:run()
  local skill = game:entry("skill", game:ask({ id = "skill", text = "Which skill?", options = (venture.skills()) }))
  local hero = raiding.ask_hero(skill)
  local scene = turns.alone() and story.deal(skill) or nil
  story.set(scene, keepers.at_roll(game.store.raid, skill))
  local roll = raiding.roll(skill, hero)
  if scene and roll.worth ~= 0 then
    game:say(story.deed(skill, hero, roll.margin >= 0))
  end
  story.resolve(scene, skill, hero)
  raiding.say_next()
end

return try

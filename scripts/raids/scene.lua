-- One turn of give and take: a side chooses the roll and says what it is about, and the Skald tells what comes of it.
local keepers = import("keepers")
local raiding = import("raiding")
local speech = import("speech")
local story = import("story")
local turns = import("turns")
local venture = import("venture")

local turn = { barred = raiding.barred }

-- Norn's choice is put as a question with one answer, so that another skill typed after the command is refused for its reason.
local function choose_skill(by_norn)
  local options, left = venture.skills()
  if by_norn then
    local chosen = game:entry("skill", game:pick(left))
    for _, option in ipairs(options) do
      option.barred = option.id ~= chosen.id and "it is the Skald's turn, and the Skald chooses " .. chosen.name or nil
    end
  end
  local text = turns.skalds() and "Which roll does the Skald choose?" or "Which roll do the heroes choose?"
  return game:entry("skill", game:ask({ id = "skill", text = text, options = options }))
end

local function norns_turn(skill)
  local scene = story.deal(skill)
  game:say("The Skald chooses " .. skill.name .. ".")
  story.set(scene, keepers.at_roll(game.store.raid, skill))
  local hero = raiding.ask_hero(skill)
  raiding.roll(skill, hero)
  story.resolve(scene, skill, hero)
end

local function players_turn(skill)
  local hero = raiding.ask_hero(skill)
  local about = speech.ask("about", string.format("%s, what is this %s roll about?", turns.skalds() and "Skald" or "Heroes", skill.name))
  local scene = not about and story.deal(skill) or nil
  story.set(scene, keepers.at_roll(game.store.raid, skill))
  story.tell(about)
  local verdict = raiding.roll(skill, hero).margin >= 0 and "passed" or "failed"
  local question = string.format("%s has %s. %s comes of it?", hero.name, verdict, turns.alone() and "What" or "Skald, what")
  local result = (about or not turns.alone()) and speech.ask("result", question)
  if result then
    story.tell(result)
  else
    story.resolve(scene, skill, hero)
  end
end

function turn:run()
  local by_norn = turns.alone() and turns.skalds()
  local play = by_norn and norns_turn or players_turn
  play(choose_skill(by_norn))
  raiding.say_next()
end

return turn

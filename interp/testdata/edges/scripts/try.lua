local trials = {}

function trials.tax()
  party:spend(party.money)
end

function trials.dusk()
  party:share(100)
  game:start_phase("dusk")
end

function trials.queue()
  game:play_next("windfall")
  game:play_next("armoury")
end

function trials.recall()
  party:recall(party:member("al"))
end

function trials.duel()
  game:meet("ogre")
  game:confirm({ id = "again", text = "Again?" })
end

function trials.member()
  local hero = party:member("al")
  hero:cure()
  hero:add("silver", 3)
  game:say(string.format("%s %s %d %s", hero.name, tostring(hero.active), hero:count("silver"), tostring(game.journey)))
end

function trials.entry()
  local post, quest = game:entry("monster", "post"), game:entry("quest", "thirst")
  game:say(string.format("%s %s %s", post.count, post.damage, quest.steps[1].enter[1]))
end

function trials.round()
  game:ask({ id = "round", text = "Buy a round?", options = { "no", "yes" } })
end

return {
  run = function()
    trials[game:ask_text({ id = "trial", text = "Which?", default = "tax" })]()
  end,
}

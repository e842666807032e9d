local gamble = {}

function gamble.run()
  if not game:holds({ marked = "gambled" }) then
    game:apply({ mark = "gambled", chance = "3 in 6", pass = { earn = 2 }, fail = { ["then"] = "rockfall" } }, party.heroes[1])
  end
end

return gamble
